// The applicant's page: its frame, and which screen is in it.

import { loadService } from "../api.js";
import { notices, notLoaded, unlock } from "../frame.js";
import { html, keyed, render, show } from "../parts.js";
import { begin, keyOf, set, state } from "../state.js";
import { NO_CASE, start } from "./case.js";
import { question } from "./question.js";
import { result } from "./result.js";
import { check, description, opening } from "./screens.js";

/** Gives the screen that the address names, if the case has got so far, and the one before it. */
function route() {
  const [name, number] = location.hash.slice(1).split("/");
  const { by, answers, next } = state.case;
  const asking = (place) => (place < 0 ? "#" : `#question/${place + 1}`);
  const place = Number(number) - 1;
  if (name === "question" && (answers[place] || (next && place === answers.length))) return [() => question(place), asking(place - 1)];
  if (name === "describe" && by) return [description, next ? asking(answers.length) : "#check"];
  if (name === "check" && by && !next) return [check, asking(answers.length - 1)];
  return name === "result" && state.case.result ? [result, "#check"] : [opening];
}

function page() {
  const [screen, back] = state.locked ? [unlock] : state.service ? route() : [notLoaded];
  return html`
    <header class="masthead"><div class="narrow">${state.service?.title}</div></header>
    <main class="narrow" aria-busy=${Boolean(state.wait)}>
      ${state.case.by?.rule_text ? html`<p class="banner">You are trying an edited copy of a rule. It gives no official result. <a href="owner#review">Go back to editing</a></p>` : ""}
      ${back ? html`<a class="back" href=${back}>Back</a>` : ""}
      ${keyed(location.hash, screen())}
      ${notices()}
    </main>`;
}

function draw() {
  render(page(), document.body);
  const parts = [document.querySelector("h1")?.textContent, state.service?.title];
  document.title = `${state.problem ? "Error: " : ""}${[...new Set(parts)].filter(Boolean).join(" – ") || "Loading"}`;
}

/** A finished case is gone once the start is shown, so that the next person can't open it. */
function arrive() {
  set({ error: null, problem: "", ...(route()[0] === opening && state.case.result && { case: NO_CASE }) });
  show("h1");
}

Object.assign(state, { subject: "", problem: "" });
begin("case", { case: NO_CASE }, draw);
addEventListener("hashchange", arrive);
arrive();
await loadService();
if (location.hash === "#try") start(JSON.parse(sessionStorage.getItem(keyOf("trial"))));
