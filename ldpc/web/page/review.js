// The policy owner's screen: the doubts, then the policy beside its rule and the rule's tests.

import { downloadRule, edit, readScenarios, undo } from "./editing.js";
import { addCondition, forget, logic, text } from "./logic.js";
import { field, html, menu, tick } from "./parts.js";
import { locate, policy } from "./policy.js";
import { set, state } from "./state.js";

const ANSWERS = [["", "Not asked"], ["yes", "Yes"], ["no", "No"], ["unknown", "Doesn't know"]];
const VERDICTS = [["yes", "Yes"], ["no", "No"], ["ask", "A question"]];

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const isInPolicy = document.querySelector("#policy")?.contains(selection.anchorNode);
  if (isInPolicy && String(selection) !== state.selection) set({ selection: String(selection) });
});

function quoteSelection() {
  const source = state.rule.policy;
  const found = locate(state.selection, source);
  addCondition(state.edit.outline, found ? source.slice(found.start, found.end) : state.selection.trim());
  set({ selection: "" });
}

function doubts() {
  const { doubts, isDraft } = state.edit;
  const left = doubts.filter(({ done }) => !done).length;
  const mark = (done) => edit((edited) => (edited.isDraft = !done));
  if (!isDraft && !doubts.length && !state.undo.some((each) => each.isDraft)) return "";
  return html`
    <section class="card ${isDraft ? "open" : ""}" id="doubts">
      <h2>${isDraft ? "This is a draft by a language model. Review it before anyone relies on it." : "Reviewed"}</h2>
      ${doubts.length ? html`<p class="note">Tick each doubt when you have dealt with it. ${left} of ${doubts.length} left, and they stay in the file.</p>` : ""}
      <ul>${doubts.map((doubt) => html`<li>${tick(doubt.text, doubt.done, (done) => edit(() => (doubt.done = done)))}</li>`)}</ul>
      <div class="sign-off">${tick("I have reviewed this rule against the policy", !isDraft, mark)}</div>
    </section>`;
}

const fact = ([id, fields]) => html`
  <fieldset class="condition">
    <legend>${id}</legend>
    ${text("Question", fields, "question", { rows: 1 })}
    ${text("Help for the person asked", fields, "help", { rows: 1 })}
    <div class="links">
      <span class="note">${[fields.type, fields.unit, fields.per && `per ${fields.per}`, fields.of?.join(" / ")].filter(Boolean).join(", ")}</span>
      <button class="quiet" @click=${() => edit(({ document }) => forget(id, document))}>Remove</button>
    </div>
  </fieldset>`;

function test(fields, index) {
  const { facts, conditions } = state.edit.document;
  const { answers = {}, expect } = fields;
  const given = state.editFaults.length || state.checking ? null : state.rule.verdicts[index];
  const [status, tone] = !given ? ["Not run", "open"] : given === expect.toLowerCase() ? ["Passes", "helps"] : [`Fails: the rule gives ${given}`, "hinders"];
  const answering = (id, isStep) => (value) => edit(() => (fields.answers = { ...answers, [id]: value }), { isStep });
  const summary = Object.entries(answers).filter(([, value]) => value).map((pair) => pair.join(" "));
  return html`<li><details>
    <summary><span class="badge ${tone}">${status}</span> ${[...summary, fields.scenario].filter(Boolean).join(", ") || "No answers"} → ${expect}</summary>
    ${Object.entries(facts ?? {}).map(([id, { question }]) => field(question, answers[id], answering(id, false)))}
    ${Object.entries(conditions).map(([id, { question }]) => menu(question || id, ANSWERS, answers[id]?.toLowerCase() ?? "", answering(id)))}
    ${text("A description, in the person's own words", fields, "scenario", { rows: 2 })}
    ${menu("Verdict expected", VERDICTS, expect.toLowerCase(), (value) => edit(() => (fields.expect = value)))}
    <button class="quiet" @click=${() => edit(({ document }) => document.tests.splice(index, 1))}>Remove this test</button>
  </details></li>`;
}

function tests() {
  const { tests } = state.edit.document;
  const add = () => {
    edit(() => tests.push({ answers: {}, expect: "ask" }));
    document.querySelector("#tests li:last-child details").open = true;
  };
  return html`
    <section class="card" id="tests">
      <h2>Tests</h2>
      <ul>${tests.map(test)}</ul>
      <div class="links">
        <button class="quiet" @click=${add}>Add a test</button>
        ${tests.some(({ scenario }) => scenario) ? html`<button class="quiet" @click=${readScenarios}>Run the tests that have a description</button>` : ""}
      </div>
    </section>`;
}

function toolbar() {
  const { rule, editFaults, checking } = state;
  const faults = editFaults.length ? editFaults : rule.faults;
  const failing = editFaults.length ? 0 : rule.verdicts.filter((given, n) => given && given !== rule.document.tests[n].expect.toLowerCase()).length;
  const notes = [...faults, ...(failing ? [failing === 1 ? "A test fails." : `${failing} tests fail.`] : [])];
  return html`
    <div class="toolbar card">
      <ul id="faults" aria-live="polite" tabindex="0" aria-label="Faults">
        ${notes.map((each) => html`<li class="hinders">${each}</li>`)}
        ${notes.length ? "" : html`<li class="note">${checking ? "Checking…" : "The checks find no fault."}</li>`}
      </ul>
      <button ?disabled=${!state.undo.length} @click=${undo}>Undo</button>
      <button class="primary" @click=${downloadRule}>Download the rule</button>
    </div>`;
}

export function review() {
  const { rule } = state;
  const facts = Object.entries(state.edit.document.facts ?? {});
  const marks = Object.fromEntries(rule.conditions.map(({ id }) => [id, "quoted"]));
  return html`
    <h1 tabindex="-1">${rule.question}</h1>
    ${doubts()}
    <div class="columns">
      <section class="card beside" tabindex="0" aria-label="The policy">
        <h2>The policy</h2>
        <p class="note">Marked words have a condition. Select others to make one.</p>
        ${policy(rule, marks)}
        <button ?disabled=${!state.selection.trim()} @click=${quoteSelection}>Make a condition from the selected text</button>
      </section>
      <div>
        <section class="card" id="logic"><h2>Conditions</h2>${logic()}</section>
        ${facts.length ? html`<section class="card"><h2>Facts</h2>${facts.map(fact)}</section>` : ""}
        ${tests()}
      </div>
    </div>
    ${toolbar()}`;
}
