// The review screen: the doubts, then the policy beside its rule and the rule's tests.

import { html, tick } from "../parts.js";
import { set, state } from "../state.js";
import { downloadRule, draft, edit, failing, faults, redo, tryRule, undo } from "./editing.js";
import { facts } from "./facts.js";
import { addCondition, logic } from "./logic.js";
import { locate, policy } from "./policy.js";
import { tests } from "./tests.js";

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const isInPolicy = document.querySelector("#policy")?.contains(selection.anchorNode);
  if (isInPolicy && String(selection) !== state.selection) set({ selection: String(selection) });
});

function quoteSelection() {
  const source = state.view.policy;
  const found = locate(state.selection, source);
  addCondition(state.edit.outline, found ? source.slice(found.start, found.end) : state.selection.trim());
  set({ selection: "" });
}

const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function doubts() {
  const { doubts, isDraft } = state.edit;
  const left = [
    [doubts.filter(({ done }) => !done).length, "settle", "doubt"],
    [faults().length, "mend", "fault"],
    [failing(), "mend", "failing test"],
  ].filter(([count]) => count).map(([count, verb, thing]) => `${verb} ${counted(count, thing)}`);
  const isUnrun = state.view.verdicts.includes(null) && !left.length;
  if (isUnrun) left.push("run the tests that have a description");
  const settle = (doubt) => (done) => edit((edited) => ((doubt.done = done), (edited.isDraft ||= !done)));
  const mark = (done) => edit((edited) => (edited.isDraft = !done));
  return html`
    <section class="panel ${isDraft ? "open" : "helps"}" id="doubts">
      <h2>${isDraft ? "This is a draft. Review it before anyone relies on it." : "This rule is marked as reviewed."}</h2>
      ${doubts.length ? html`<p class="hint">Tick each doubt when you have dealt with it. The others stay in the file.</p>` : ""}
      ${doubts.map((doubt) => tick(doubt.text, doubt.done, settle(doubt)))}
      <div class="sign-off">
        ${tick("I have reviewed this rule against the policy", !isDraft, mark, { disabled: isDraft && (left.length > 0 || state.checking) })}
        ${isDraft && left.length ? html`<p class="hint">First ${left.join(", and ")}.</p>` : ""}
      </div>
    </section>`;
}

function toolbar() {
  const notes = [...faults(), ...(failing() && !state.editFaults.length ? [`${counted(failing(), "test")} failing.`] : [])];
  return html`
    <div class="toolbar">
      <ul id="faults" class="plain" aria-live="polite" tabindex="0" aria-label="Faults">
        ${notes.map((each) => html`<li class="problem">${each}</li>`)}
        ${notes.length ? "" : html`<li>${state.checking ? "Checking…" : "The checks find no fault."}</li>`}
      </ul>
      <button ?disabled=${!state.undo.length} @click=${undo}>Undo</button>
      <button ?disabled=${!state.redo.length} @click=${redo}>Redo</button>
      <button @click=${tryRule}>Try it</button>
      <button class="primary" @click=${downloadRule}>Download</button>
    </div>`;
}

export function review() {
  const { view, editFaults } = state;
  return html`
    <h1 tabindex="-1">${view.question}</h1>
    ${doubts()}
    <div class="columns">
      <section class="beside" tabindex="0" aria-label="The policy">
        <h2>The policy</h2>
        <p class="hint"><mark class="quoted">A condition quotes this</mark> <mark class="uncovered">No condition covers this</mark></p>
        ${policy(view)}
        <div class="buttons">
          <button ?disabled=${!state.selection.trim()} @click=${quoteSelection}>Make a condition from the selected text</button>
          <button @click=${() => draft(view.policy, view.question, state.edit.name, true)}>Ask for a fresh draft</button>
        </div>
      </section>
      <div>
        <section id="sentences">
          <h2>The rule in words</h2>
          ${editFaults.length || !view.sentences.length
            ? html`<p class="hint">It is read back here once its faults are mended.</p>`
            : view.sentences.map(([depth, line]) => html`<p class="depth-${Math.min(depth, 4)}">${line}</p>`)}
        </section>
        <section id="logic"><h2>Conditions</h2>${logic()}</section>
        ${facts()} ${tests()}
      </div>
    </div>
    ${toolbar()}`;
}
