// The applicant's screen: one question at a time, and then the verdict.

import { answer, answerOf, decide, pending, questionsOf } from "./deciding.js";
import { effects } from "./outline.js";
import { field, html, keyed, menu, onSubmit, show } from "./parts.js";
import { policy } from "./policy.js";
import { NO_CASE, setCase, state } from "./state.js";
import { SOURCES, verdict } from "./verdict.js";

const PERIODS = ["week", "fortnight", "month", "year"];
const LENGTHS = ["days", "weeks", "months", "years"];
// A unit that the person has typed counts before the menu's.
const OWN_PERIOD = /\b(per|an?|each|every) (week|fortnight|month|year)\b|(week|fortnight|month|year)ly\b/i;
const OWN_LENGTH = /day|week|month|year/i;

const typing = (key) => (value) => setCase({ typed: { ...state.case.typed, [key]: value } });

function change(id) {
  setCase({ changing: id });
  show("#headline");
}

/** The second click of a double click must not answer the question that the first one brought. */
const button = (label, click, kind = "") =>
  html`<button type="button" class="answer ${kind}" ?disabled=${state.settling} @click=${(event) => event.detail < 2 && click()}>${label}</button>`;

function options({ question, of }) {
  const offered = of?.map((each) => [each, each]) ?? [["yes", "Yes"], ["no", "No"]];
  return html`<div class="buttons">
    ${offered.map(([value, label]) => button(label, () => answer(question, value), "primary"))}
    ${button("I don't know", () => answer(question, "unknown"))}
  </div>`;
}

/** The units that a fact's number can be given in, with the fact's own first. */
function unitsOf({ type, unit, per }) {
  if (per) return [...new Set([per, ...PERIODS])].map((each) => `per ${each}`);
  return type === "duration" ? [...new Set([unit ?? "months", ...LENGTHS])] : [];
}

function valueForm(fact) {
  const { id, question, type, unit } = fact;
  const units = unitsOf(fact);
  const { [id]: text = "", [`${id} unit`]: chosen = units[0] } = state.case.typed;
  const hasOwn = (fact.per ? OWN_PERIOD : OWN_LENGTH).test(text);
  const submit = () => answer(question, chosen && !hasOwn ? `${text.trim()} ${chosen}` : text);
  const label = { date: "Date", money: "Amount", duration: "Length" }[type] ?? "Number";
  const kind = type === "date" ? { type: "date" } : { mode: "decimal" };
  return html`<form @submit=${onSubmit(submit)}>
    <div class="row">
      ${field(unit && (fact.per || type !== "duration") ? `${label} (${unit})` : label, text, typing(id), { ...kind, required: true })}
      ${units.length ? menu(fact.per ? "Period" : "Unit", units.map((each) => [each, each]), chosen, typing(`${id} unit`)) : ""}
    </div>
    <div class="buttons">
      <button class="answer primary" ?disabled=${state.settling}>Continue</button>
      ${button("I don't know", () => answer(question, "unknown"))}
    </div>
  </form>`;
}

const confirmation = (asked) => html`
  <p>You wrote:</p>
  <blockquote>${asked.evidence ?? state.case.scenario}</blockquote>
  <p>We took the answer to be <strong>${answerOf(asked)}</strong>.</p>
  <div class="buttons">
    ${button("That's right", () => answer(asked.question, answerOf(asked)), "primary")}
    ${button("Change it", () => change(asked.id))}
  </div>`;

const conditionsOf = ({ id }) => state.rule.conditions.filter((each) => each.id === id || each.facts.includes(id));

function question({ asked, isReading }) {
  const { answers, changing } = state.case;
  const sentences = [...new Set(conditionsOf(asked).map((each) => each.sentence))].filter(Boolean);
  const step = isReading ? "Please check" : changing ? "Change an answer" : `Question ${answers.length + 1}`;
  return html`
    <section id="interview" class="card">
      <p class="eyebrow">${step}</p>
      <h2 id="headline" tabindex="-1">${asked.question}</h2>
      ${asked.help ? html`<p class="note">${asked.help}</p>` : ""}
      ${isReading ? confirmation(asked) : asked.type && !asked.of ? valueForm(asked) : options(asked)}
      ${sentences.length ? keyed(asked.id, html`
        <details><summary>Why do you ask?</summary>${sentences.map((each) => html`<blockquote>${each}</blockquote>`)}</details>`) : ""}
      ${changing ? html`<button class="quiet" @click=${() => change(null)}>Leave it as it is</button>` : ""}
    </section>`;
}

function answerRow(asked) {
  const withdraw = () => decide({ answers: state.case.answers.filter(([each]) => each !== asked.question) });
  const isOwn = state.case.answers.some(([each]) => each === asked.question);
  return html`<li>
    <div>
      ${asked.question} <strong>${answerOf(asked)}</strong>
      <small>${SOURCES[asked.source]}${asked.source === "scenario" && asked.evidence ? `: “${asked.evidence}”` : ""}</small>
    </div>
    <button class="quiet" aria-label="Change: ${asked.question}" @click=${() => change(asked.id)}>Change</button>
    ${isOwn ? html`<button class="quiet" aria-label="Clear: ${asked.question}" @click=${withdraw}>Clear</button>` : ""}
  </li>`;
}

function answers() {
  const { decision, typed, scenario, subject } = state.case;
  const isAnswered = ({ question }) => state.case.answers.some(([each]) => each === question);
  const hasFact = ({ id }) => state.rule.conditions.some((c) => c.id === id && decision.facts?.some((f) => f.value && c.facts.includes(f.id)));
  const known = questionsOf(decision).filter((each) => each.source && (isAnswered(each) || !hasFact(each)));
  const { "the scenario": words = scenario, "the subject": id = subject } = typed;
  const restart = () => confirm("Clear all your answers, and start again?") && decide(NO_CASE);
  return html`
    <section class="card screen-only">
      <h2>Your answers</h2>
      ${known.length ? html`<ul class="answers">${known.map(answerRow)}</ul>` : html`<p class="note">There are none yet.</p>`}
      ${state.offers?.records && state.served ? html`
        <form class="row" @submit=${onSubmit(() => decide({ subject: id }, "Looking in the records…"))}>
          ${field("Your id in our records, if you have one", id, typing("the subject"))}
          <button>Look me up</button>
        </form>` : ""}
      ${keyed(state.name, html`<details ?open=${"the scenario" in typed}>
        <summary>Describe your situation in your own words</summary>
        <form @submit=${onSubmit(() => decide({ scenario: words }, "Reading what you wrote. This can take a minute."))}>
          ${field("Your situation", words, typing("the scenario"), { rows: 3 })}
          <button>Fill in what it says</button>
        </form>
      </details>`)}
      ${known.length || scenario || subject ? html`<button class="quiet" @click=${restart}>Start again</button>` : ""}
    </section>`;
}

/** The decision in hand was made by an earlier version of the rule, so it must not be shown. */
const outdated = () => html`
  <section id="interview" class="card narrow">
    <h1 id="headline" tabindex="-1">${state.rule.question}</h1>
    <p>Your answers have not been checked against this version of the rule.</p>
    <button class="primary" ?disabled=${state.checking} @click=${() => decide({})}>Continue</button>
    <button class="quiet" ?disabled=${state.checking} @click=${() => decide(NO_CASE)}>Start again</button>
  </section>`;

export function interview() {
  const { rule, case: known, editFaults } = state;
  if (known.record?.rule_text !== rule.rule_text || state.checking) return outdated();
  const now = pending(known);
  const marks = effects(rule.tree, known.decision);
  for (const { id } of now ? conditionsOf(now.asked) : []) marks[id] = "asking";
  return html`
    <h1 tabindex="-1">${rule.question}</h1>
    ${rule.notes.is_draft ? html`<p class="banner">A language model drafted this rule, and nobody has reviewed it. It may be wrong.</p>` : ""}
    ${editFaults.length ? html`<p class="banner">The latest edits to the rule have faults, and are not used here.</p>` : ""}
    <div class="columns">
      <div>${now ? question(now) : verdict()} ${answers()}</div>
      <section class="card screen-only">
        <h2>The policy</h2>
        <ul class="key" aria-label="Key">
          <li><mark class="helps">Helps you</mark></li>
          <li><mark class="hinders">Counts against you</mark></li>
          <li><mark class="asking">Being asked</mark></li>
        </ul>
        ${policy(rule, marks)}
      </section>
    </div>`;
}
