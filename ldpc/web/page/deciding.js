// Sends the case to be decided, and says what the decision leaves to ask.

import { act } from "./api.js";
import { editOf } from "./editing.js";
import { show } from "./parts.js";
import { set, state } from "./state.js";

const SETTLING_MS = 400;
const WORDS = { true: "yes", false: "no", maybe: "unknown" };

export const questionsOf = (decision) => [...(decision.facts ?? []), ...decision.conditions];
export const answerOf = (asked) => (asked.type ? (asked.value ?? "unknown") : WORDS[asked.value]);

/** Returns the case with its decision. An answer outlives a change of rule only if its question does. */
export async function decided(send, rule, known, served) {
  const { facts, conditions } = rule.document;
  const tidy = (text) => text.trim().split(/\s+/).join(" ");
  const ids = new Map(Object.entries({ ...facts, ...conditions }).map(([id, each]) => [tidy(each.question), id]));
  const answers = known.answers.filter(([question]) => ids.has(question));
  const decision = await send("v1/decide", {
    ...(served ? { rule: served, subject: known.subject } : { rule_text: rule.rule_text }),
    answers: Object.fromEntries(answers.map(([question, answer]) => [ids.get(question), answer])),
    scenario: known.scenario,
  });
  const reference = [...crypto.getRandomValues(new Uint16Array(3))].map((n) => n.toString(16).padStart(4, "0"));
  const record = { reference: reference.join("-").toUpperCase(), decided_at: new Date().toISOString(), rule_text: rule.rule_text };
  return { ...known, answers, decision, record, changing: null };
}

/** Changes the case. Nothing is kept unless the server decides it. */
export const decide = (changes, label = "Checking…") =>
  act(label, async (send) => {
    // A served rule may have been replaced since the interview began.
    const rule = state.served ? await send(`v1/rules/${encodeURIComponent(state.served)}`) : state.rule;
    const known = await decided(send, rule, { ...state.case, ...changes }, state.served);
    set({ case: known, settling: true, ...(state.served && { rule, edit: editOf(rule) }) });
    setTimeout(() => set({ settling: false }), SETTLING_MS);
    show("#headline");
    document.querySelector("#interview")?.scrollIntoView({ block: "nearest" });
  });

/** An answer about a fact replaces those to the conditions that look it up, too. */
export function answer(question, text) {
  const fact = state.case.decision.facts?.find((each) => each.question === question);
  const stale = [question, ...state.rule.conditions.filter((each) => each.facts.includes(fact?.id)).map((each) => each.question)];
  const others = state.case.answers.filter(([each]) => !stale.includes(each));
  return decide({ answers: [...others, [question, text]] });
}

/** What to put to the person now. There is nothing if the verdict stands. */
export function pending({ decision, changing }) {
  const find = (test) => questionsOf(decision).find(test);
  const changed = find(({ id }) => id === changing);
  const reading = find(({ id }) => decision.unconfirmed.includes(id));
  if (!changed && reading) return { asked: reading, isReading: true };
  const asked = changed ?? find(({ question }) => question === decision.follow_up);
  return asked && { asked, isReading: false };
}
