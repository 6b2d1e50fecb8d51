// The verdict with its reasons, and the record of it that prints and downloads.

import { answerOf, questionsOf } from "./deciding.js";
import { download, html } from "./parts.js";
import { state } from "./state.js";

export const SOURCES = { history: "From your answers", records: "From our records", scenario: "From your description" };
const HEADLINES = { yes: "Yes", no: "No", ask: "We can't tell yet" };

function record() {
  const { rule, name, offers, case: { decision, subject, scenario, record: { reference, decided_at } } } = state;
  return {
    reference,
    decided_at,
    as_of: offers?.as_of,
    question: rule.question,
    verdict: decision.verdict,
    rule: { name, digest: decision.rule, is_draft: rule.notes.is_draft },
    subject,
    scenario,
    answers: questionsOf(decision)
      .filter(({ source }) => source)
      .map((each) => ({ id: each.id, question: each.question, answer: answerOf(each), source: each.source, evidence: each.evidence })),
    decision,
  };
}

function printed({ reference, decided_at, as_of, rule, subject, scenario, answers }) {
  const terms = {
    Reference: reference,
    Date: new Date(decided_at).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" }),
    "Ages counted on": as_of,
    Rule: `${rule.name}, version ${rule.digest}`,
    Id: subject,
  };
  return html`
    <h3>Record</h3>
    <dl>${Object.entries(terms).filter(([, value]) => value).map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>
    <div class="print-only">
      <table>
        <thead><tr><th>Question</th><th>Answer</th><th>Source</th></tr></thead>
        <tbody>${answers.map((each) => html`<tr><td>${each.question}</td><td>${each.answer}</td><td>${SOURCES[each.source]}</td></tr>`)}</tbody>
      </table>
      ${scenario ? html`<h3>Your description</h3><blockquote>${scenario}</blockquote>` : ""}
    </div>`;
}

const section = (title, items) => (items.length ? html`<h3>${title}</h3><ul class="reasons">${items.map((each) => html`<li>${each}</li>`)}</ul>` : "");

export function verdict() {
  const { decision } = state.case;
  const condition = (id) => ({ ...state.rule.conditions.find((c) => c.id === id), ...decision.conditions.find((c) => c.id === id) });
  const effect = { yes: "helps", no: "hinders", ask: "open" }[decision.verdict];
  const reason = (each) => html`
    ${each.question} <strong>${answerOf(each)}</strong>
    ${each.sentence ? html`<blockquote class=${effect}>${each.sentence}</blockquote>` : ""}`;
  const flipped = (each) => html`${each.question} <strong>${each.value === "true" ? "no" : "yes"}</strong>`;
  const kept = record();
  const save = () => download(`${state.name}-${kept.reference}.json`, "application/json", JSON.stringify(kept, null, 2));
  return html`
    <section id="interview" class="card ${effect}">
      <p class="eyebrow">Verdict</p>
      <h2 id="headline" tabindex="-1">${HEADLINES[decision.verdict]}</h2>
      ${section("Because", decision.because.map(condition).map(reason))}
      ${section("A yes would need at least", decision.obstacles.map(condition).map(flipped))}
      ${section("It could change with any of these answers", decision.verdict === "yes" ? decision.because.map(condition).map(flipped) : [])}
      ${section("It depends on", decision.missing.map((id) => condition(id).question))}
      ${section("Please note", decision.warnings)}
      ${printed(kept)}
      <div class="buttons screen-only">
        <button @click=${() => print()}>Print</button>
        <button @click=${save}>Download the record</button>
      </div>
    </section>`;
}
