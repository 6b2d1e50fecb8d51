// The screens before the result: the start, a description, and checking the answers.

import { capital, field, html, onSubmit } from "../parts.js";
import { set, state } from "../state.js";
import { answerOf, describe, finish, refuse, setCase, start } from "./case.js";

export function opening() {
  const { title, rules, records, is_staff } = state.service;
  const { by, answers, next } = state.case;
  const begin = (names) => () => {
    if (answers.length && !confirm("This clears the answers that you have given. Start again?")) return;
    start({ rules: names }, state.subject);
    set({ subject: "" });
  };
  return html`
    <h1 tabindex="-1">${title}</h1>
    <p>${rules.length ? "We ask one question at a time, and only those that matter in your case." : "There is nothing to check yet."}</p>
    ${by && answers.length ? html`<p><a href=${next ? `#question/${answers.length + 1}` : "#check"}>Go on where you left off</a></p>` : ""}
    ${records ? field("For staff: the person's id in the records, if they have one", state.subject, (subject) => set({ subject })) : ""}
    ${rules.length === 1 ? html`<h2>${rules[0].question}</h2>` : ""}
    ${rules.length ? html`<button class="primary" @click=${begin(null)}>Start now</button>` : ""}
    ${rules.length > 1 ? html`
      <h2>Or check just one thing</h2>
      <ul>${rules.map(({ name, question }) => html`<li><button class="quiet" @click=${begin([name])}>${question}</button></li>`)}</ul>` : ""}
    ${is_staff ? html`<p class="aside"><a href="owner">For staff: write and review rules</a></p>` : ""}`;
}

export function description() {
  const { typed } = state.case;
  const { "the description": text = "" } = typed;
  return html`
    <form @submit=${onSubmit(() => (text.trim() ? describe(text) : refuse("Describe your situation, or go back.")))}>
      <h1 tabindex="-1">Describe your situation</h1>
      <p class="hint">A computer reads this, and can get it wrong. You will check what it took from your words.</p>
      <p id="problem" class="problem" tabindex="-1">${state.problem}</p>
      ${field("Your situation", text, (value) => setCase({ typed: { ...typed, "the description": value } }), { rows: 6 })}
      <button class="primary">Continue</button>
    </form>`;
}

/** Shows an answer as it was understood, with the unit and the period that a bare number has. */
function inWords({ type, unit = "", per }, text) {
  if (text === "unknown") return "I don't know";
  if (type === "choices" && text.startsWith("[")) return capital(JSON.parse(text).join(", ") || "none of these");
  if (type === "date" && /^\d{4}-\d\d-\d\d$/.test(text)) return new Date(text).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const [, number, period] = text.match(/^([\d,.]+)( per \w+)?$/) ?? [];
  if (!number) return capital(text);
  return `${type === "money" ? unit + number : `${number} ${unit}`.trim()}${period ?? (per ? ` per ${per}` : "")}`;
}

const row = ({ asked, text, isRead }, place) => html`
  <div>
    <dt>${asked.question}</dt>
    <dd>${inWords(asked, text)}${isRead ? html`<small>From your words: “${asked.evidence}”</small>` : ""}</dd>
    <dd><a href="#question/${place + 1}">Change<span class="unseen">: ${asked.question}</span></a></dd>
  </div>`;

const recorded = (known) => html`<div><dt>${known.question}</dt><dd>${capital(answerOf(known))}<small>From our records</small></dd><dd></dd></div>`;

export const check = () => html`
  <h1 tabindex="-1">Check your answers</h1>
  ${state.case.answers.length || state.case.recorded.length
    ? html`<dl class="summary">${state.case.recorded.map(recorded)}${state.case.answers.map(row)}</dl>`
    : html`<p>We don't need to ask you anything.</p>`}
  <button class="primary" @click=${finish}>These are right: see my result</button>`;
