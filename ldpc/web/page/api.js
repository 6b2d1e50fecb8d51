// Requests to the server: each can be cancelled, and each failure is worded for the reader.

import { set, state } from "./state.js";

const FOR_OPERATORS = /ldpc\.toml|\s--\w|\/v1\//;
const BY_STATUS = {
  401: "That is not this server's token. Check it, and try again.",
  413: "That is too long to send. Keep the part that matters.",
  404: "This rule is no longer on the server. Choose another.",
  429: "We have read several descriptions just now. Wait a minute, or answer the questions instead.",
  503: "The server is busy. Try again in a moment.",
};

export class Refusal extends Error {
  constructor(status, detail) {
    const plain = detail.split(/(?<=\.) /).filter((sentence) => !FOR_OPERATORS.test(sentence));
    const cause = status === 502 ? plain[0] : "Something went wrong on the server.";
    const failed = `${cause} Your work is kept. Try again, or tell whoever runs this service.`;
    super(status === 422 ? plain.join(" ") || failed : (BY_STATUS[status] ?? failed));
    Object.assign(this, { status, detail: status === 502 && detail !== cause ? detail : "" });
  }
}

export async function request(path, signal, body) {
  const headers = { "Content-Type": "application/json" };
  if (/[^ -~]/.test(state.token)) throw new Refusal(401, ""); // No header can hold it.
  if (state.token) headers.Authorization = `Bearer ${state.token}`;
  let reply, text;
  try {
    reply = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal });
    text = await reply.text();
  } catch (error) {
    if (signal.aborted) throw error;
    throw new Error("The server can't be reached. Your work is kept. Check your connection, and try again.");
  }
  const isJson = reply.headers.get("Content-Type")?.startsWith("application/json");
  if (reply.ok && isJson) return JSON.parse(text);
  throw new Refusal(reply.status, String((isJson && JSON.parse(text).detail) || `Status ${reply.status}.`));
}

/** Runs one action that waits for the server. While it does, other actions are ignored. */
export async function act(label, action) {
  if (state.wait) return;
  const controller = new AbortController();
  const ticking = setInterval(() => set({}), 1000);
  set({ error: null, wait: { label, since: Date.now(), cancel: () => controller.abort() } });
  try {
    await action((path, body) => request(path, controller.signal, body));
  } catch (error) {
    const locked = error.status === 401;
    const isNews = !controller.signal.aborted && (!locked || state.token);
    set({ locked: locked || state.locked, error: isNews ? error : null });
  } finally {
    clearInterval(ticking);
    set({ wait: null });
  }
}

export const loadService = () => act("Loading…", async (send) => set({ service: await send("v1/service"), locked: false }));
