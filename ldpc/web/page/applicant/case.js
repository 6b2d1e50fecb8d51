// The person's case: their answers in order, and what the server makes of them.

import { act } from "../api.js";
import { go, show } from "../parts.js";
import { set, state } from "../state.js";

export const NO_CASE = {
  by: null, // What decides: { rules } that are served, or the owner's { rule_text, imports }.
  subject: "",
  answers: [], // Each is { asked, text }, and has `isRead` if it came from a description.
  recorded: [], // What the records gave.
  next: null, // The question after the last answer.
  typed: {}, // What is in the fields, by question.
  result: null,
};

export const setCase = (changes) => set({ case: { ...state.case, ...changes } });
export const answerOf = (known) => (known.type ? (known.value ?? "unknown") : { true: "yes", false: "no", maybe: "unknown" }[known.value]);

function screen(send, answers, more = {}) {
  const { by, subject } = state.case;
  const given = Object.fromEntries(answers.map(({ asked, text }) => [asked.id, text]));
  return send("v1/screen", { ...by, subject, answers: given, record: false, ...more });
}

/** Finds the next question. An earlier answer is used again only if its question still comes up. */
async function advance(send, answers, earlier = []) {
  const { asking, readings } = await screen(send, answers);
  const again = earlier.find(({ asked }) => asked.id === asking?.id);
  if (again) return advance(send, [...answers, again], earlier.filter((each) => each !== again));
  setCase({ answers, next: asking, result: null, recorded: readings });
  go(asking ? `question/${answers.length + 1}` : "check");
}

export function start(by, subject = "") {
  if (state.wait) return;
  set({ case: { ...NO_CASE, by, subject } });
  act("Starting…", (send) => advance(send, []));
}

/** Answers the question at this place. What the server can't read is shown beside the field. */
export const answer = (place, asked, text) =>
  act("Checking…", async (send) => {
    const { answers } = state.case;
    try {
      await advance(send, [...answers.slice(0, place), { asked, text }], answers.slice(place + 1));
    } catch (error) {
      if (error.status !== 422) throw error;
      refuse(error.message.replace(/^.*The answer to .* is (['"]).*?\1\. /s, ""));
    }
  });

export function refuse(problem) {
  set({ problem });
  show("#problem");
}

/** What is read becomes answers for the person to check, so the model is needed only once. */
export const describe = (scenario) =>
  act("Reading what you wrote. This can take a minute.", async (send) => {
    const { readings } = await screen(send, state.case.answers, { scenario });
    const read = readings.filter(({ source }) => source === "scenario").map((asked) => ({ asked, text: answerOf(asked), isRead: true }));
    if (!read.length) return refuse("We found no new answer in that. Add more, or go back to the questions.");
    await advance(send, [...state.case.answers, ...read]);
  });

export const finish = () =>
  act("Working out your result…", async (send) => {
    const result = state.case.result ?? (await screen(send, state.case.answers, { record: true }));
    if (result.asking) return advance(send, state.case.answers); // A rule has changed since.
    setCase({ result });
    go("result");
  });

export function clear() {
  set({ case: NO_CASE });
  go("");
}
