// The editor of a rule's tests.

import { field, html, link } from "../parts.js";
import { state } from "../state.js";
import { edit, readScenarios } from "./editing.js";
import { allFacts } from "./facts.js";
import { choice, text, words } from "./fields.js";

const ANSWERS = [["", "Not asked"], ["yes", "Yes"], ["no", "No"], ["unknown", "Doesn't know"]];
const VERDICTS = [["yes", "Yes"], ["no", "No"], ["ask", "A question"]];

function answer(answers, id, { question, type, of }) {
  const given = answers[id];
  if (type !== "list") return field(question || words(id), [given ?? []].flat().join("; "), (value) => edit(() => (answers[id] = value), { isTyping: true }));
  const members = Array.isArray(given) ? given : Array.from({ length: Number(given ?? 0) }, () => ({}));
  const after = () => (answers[id] = members);
  const asked = Object.entries(of ?? {}).filter(([, each]) => each.question);
  return html`<fieldset>
    <legend>${question}</legend>
    ${members.map((member, n) => html`<div class="row">${asked.map(([name, each]) => text(`Person ${n + 1}: ${each.question}`, member, name, { after }))}</div>`)}
    <div class="links">
      ${link("Add a member", () => edit(() => (answers[id] = [...members, {}])))}
      ${members.length ? link("Remove the last", () => edit(() => (answers[id] = members.length > 1 ? members.slice(0, -1) : ""))) : ""}
    </div>
  </fieldset>`;
}

function status(fields, index) {
  const given = state.editFaults.length || state.checking ? null : state.view.verdicts[index];
  if (!given) return ["Not run", "open"];
  if (given !== fields.expect.toLowerCase()) return [`Fails: the rule gives ${given}`, "hinders"];
  return state.view.failures[index] ? [`Fails. ${state.view.failures[index]}`, "hinders"] : ["Passes", "helps"];
}

function test(fields, index) {
  const { conditions, amounts } = state.edit.document;
  const [answers, expected] = [(fields.answers ||= {}), (fields.amounts ||= {})];
  const [outcome, tone] = status(fields, index);
  const asked = Object.entries(conditions).filter(([id, { when }]) => !when || answers[id]);
  const summary = Object.entries(answers).filter(([, value]) => value).map(([id, value]) => `${words(id)} ${Array.isArray(value) ? `(${value.length})` : value}`);
  return html`<li><details>
    <summary><span class="badge ${tone}">${outcome}</span> ${[...summary, fields.scenario].filter(Boolean).join(", ") || "No answers"} → ${fields.expect}</summary>
    ${Object.entries(allFacts()).map(([id, each]) => answer(answers, id, each))}
    ${asked.map(([id, { question }]) => choice(question || id, ANSWERS, answers, id))}
    ${text("A description, in the person's own words", fields, "scenario", { rows: 1 })}
    <div class="row">${text("On this date", fields, "as_of", { type: "date" })} ${choice("Verdict expected", VERDICTS, fields, "expect")}</div>
    ${Object.entries(amounts).map(([id, { label }]) => text(`Expected: ${label ?? words(id)}`, expected, id))}
    ${link("Remove this test", () => edit(({ document }) => document.tests.splice(index, 1)))}
  </details></li>`;
}

export function tests() {
  const { tests } = state.edit.document;
  const add = () => {
    edit(() => tests.push({ answers: {}, expect: "ask" }));
    document.querySelector("#tests li:last-child details").open = true;
  };
  return html`
    <section id="tests">
      <h2>Tests</h2>
      <ul class="plain">${tests.map(test)}</ul>
      <div class="links">
        ${link("Add a test", add)} ${tests.some(({ scenario }) => scenario) ? link("Run the tests that have a description", readScenarios) : ""}
      </div>
    </section>`;
}
