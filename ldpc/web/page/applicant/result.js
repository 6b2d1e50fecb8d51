// The result in plain words, and the letters that print in its place.

import { capital, download, html } from "../parts.js";
import { state } from "../state.js";
import { answerOf, clear } from "./case.js";

const VERDICTS = { yes: ["Yes", "helps"], ask: ["We can't tell yet", "open"], no: ["No", "hinders"] };

const reason = (condition) => html`
  <li>
    <p>${condition.question} <strong>${capital(answerOf(condition))}.</strong> ${condition.working}</p>
    ${condition.passage ? html`<blockquote>The policy says: “${condition.passage}”</blockquote>` : ""}
  </li>`;

function outcome([name, decision]) {
  const [headline, tone] = VERDICTS[decision.verdict];
  const among = (ids) => decision.conditions.filter(({ id }) => ids.includes(id));
  const reasons = html`<ul class="reasons">${among(decision.failed ?? decision.because).map(reason)}</ul>`;
  const steps = [decision.referral, decision.next].filter(Boolean);
  const lacking = among(decision.missing).filter(({ refer }) => !refer);
  const usual = { yes: "Keep your letter, and show it when you apply.", no: "If an answer was wrong, go back and change it." };
  return html`
    <section class="outcome ${tone}">
      <h2>${state.case.result.questions[name]}</h2>
      <p class="verdict">${headline}</p>
      ${decision.reviewed ? "" : html`<p>This is not a decision, since nobody has reviewed this rule.</p>`}
      ${decision.amounts?.map(({ label, text }) => html`<p class="amount">${label}: <strong>${text ?? "we can't work this out from your answers"}</strong></p>`)}
      ${decision.verdict === "no" ? html`<h3>Why</h3>${reasons}` : ""}
      ${lacking.length ? html`<h3>It depends on</h3><ul>${lacking.map(({ question }) => html`<li>${question}</li>`)}</ul>` : ""}
      ${decision.warnings.map((each) => html`<p class="hint">${each}</p>`)}
      <h3>What to do next</h3>
      <p>${steps.join(" ") || (usual[decision.verdict] ?? "Find out what you didn't know, and then check again.")}</p>
      ${decision.verdict === "yes" && decision.because.length ? html`<details><summary>Why</summary>${reasons}</details>` : ""}
    </section>`;
}

export function result() {
  const { decisions, record, letters } = state.case.result;
  const rank = ([, { verdict }]) => Object.keys(VERDICTS).indexOf(verdict);
  const sorted = Object.entries(decisions).sort((a, b) => rank(a) - rank(b));
  const save = () => download(`record-${record.reference}.json`, "application/json", JSON.stringify(record, null, 1));
  return html`
    <div class="screen-only">
      <h1 tabindex="-1">Your result</h1>
      ${sorted.map(outcome)}
      ${Object.entries(state.case.result.not_in_force).map(([name, why]) => html`<p>We did not check “${state.case.result.questions[name]}” ${why}</p>`)}
      <p>Your reference is <strong>${record.reference}</strong>.</p>
      <div class="buttons">
        <button class="primary" @click=${clear}>Finish, and clear my answers</button>
        <button @click=${() => print()}>Print ${sorted.length > 1 ? "my letters" : "my letter"}</button>
      </div>
      <p><button class="quiet" @click=${save}>Save the full record, in case you want to appeal</button></p>
    </div>
    ${sorted.map(([name]) => html`<div class="letter">${letters[name]}</div>`)}`;
}
