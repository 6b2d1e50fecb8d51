// The editor of a rule's conditions, and of the groups that they are in.

import { edit } from "./editing.js";
import { group, nodesOf, parentOf } from "./outline.js";
import { field, html, menu, show } from "../parts.js";
import { state } from "../state.js";
import { deciding } from "./deciding.js";
import { text, words } from "./fields.js";

const KINDS = [["all", "All of these"], ["any", "Any of these"], ["count", "Some of these"]];
const YES_OR_NO = [[false, "Yes"], [true, "No"]];
const HOLDS_OR_NOT = [[false, "Hold"], [true, "Not hold"]];

const groups = () => nodesOf(state.edit.outline).filter(({ items }) => items);
const nameOf = (node) => (node === state.edit.outline ? "The rule" : `Group ${groups().indexOf(node)}`);

function take(node, ...replacements) {
  const { items } = parentOf(node, state.edit.outline);
  items.splice(items.indexOf(node), 1, ...replacements);
}

export function addCondition(into, quote = "") {
  const { conditions, facts } = state.edit.document;
  const numbers = Object.keys({ ...conditions, ...facts }).map((id) => Number(id.match(/^Q(\d+)$/)?.[1] ?? -1));
  const id = `Q${Math.max(-1, ...numbers) + 1}`;
  edit(() => {
    conditions[id] = { question: "", quote };
    state.edit.ways[id] = { kind: "ask" };
    into.items.push({ id, not: false });
  });
  show(`[data-id="${id}"]`);
}

function forget(id, { conditions, tests }) {
  delete conditions[id];
  for (const test of tests) delete test.answers?.[id];
}

const removeCondition = (node) =>
  edit(({ document, outline }) => {
    take(node);
    if (!nodesOf(outline).some(({ id }) => id === node.id)) forget(node.id, document);
  });

function placeMenu(node) {
  const places = groups().filter((each) => !nodesOf(node).includes(each));
  const move = (into) =>
    edit(() => {
      take(node);
      into.items.push(node);
    });
  return places.length > 1 ? menu("Part of", places.map((each) => [each, nameOf(each)]), parentOf(node, state.edit.outline), move) : "";
}

function condition(node) {
  const fields = state.edit.document.conditions[node.id];
  return html`<li><fieldset class="condition">
    <legend>${words(node.id)}</legend>
    ${text("Question", fields, "question", { id: node.id, rows: 1 })}
    ${deciding(node.id)}
    <div class="row">
      ${menu("Answer needed", YES_OR_NO, node.not, (not) => edit(() => (node.not = not)))}
      ${placeMenu(node)}
      <button class="quiet" @click=${() => removeCondition(node)}>Remove</button>
    </div>
    <details>
      <summary>Quotation and help</summary>
      ${text("The policy's words", fields, "quote", { rows: 1 })}
      ${text("Help for the person asked", fields, "help", { rows: 1 })}
    </details>
  </fieldset></li>`;
}

/** Says whether the rule would mean the same with a group's items in its place. */
function isNeedless(node) {
  const parent = parentOf(node, state.edit.outline);
  const isLikeParent = node.kind !== "count" && (node.kind === parent?.kind || node.items.length === 1);
  return parent && (!node.items.length || (isLikeParent && !node.not));
}

function branch(node) {
  const isRoot = node === state.edit.outline;
  const setCount = (count) => edit(() => (node.count = count), { isTyping: true });
  return html`<fieldset class="group">
    <legend>${nameOf(node)}</legend>
    <div class="row">
      ${menu("Needs", KINDS, node.kind, (kind) => edit(() => (node.kind = kind)))}
      ${node.kind === "count" ? field("At least", String(node.count), setCount, { type: "number" }) : ""}
      ${menu("For a yes, this must", HOLDS_OR_NOT, node.not, (not) => edit(() => (node.not = not)))}
      ${isRoot ? "" : placeMenu(node)}
    </div>
    <ul class="plain">${node.items.map((each) => (each.items ? html`<li>${branch(each)}</li>` : condition(each)))}</ul>
    ${node.items.length ? "" : html`<p class="hint">An empty group is left out of the rule.</p>`}
    <div class="links">
      <button class="quiet" @click=${() => addCondition(node)}>Add a condition</button>
      <button class="quiet" @click=${() => edit(() => node.items.push(group([], node.kind === "any" ? "all" : "any")))}>Add a group</button>
      ${isNeedless(node) ? html`<button class="quiet" @click=${() => edit(() => take(node, ...node.items))}>Ungroup</button>` : ""}
    </div>
  </fieldset>`;
}

function unused(id) {
  const settle = (change) => () =>
    edit((edited) => {
      edited.unused = edited.unused.filter((each) => each !== id);
      change(edited);
    });
  return html`<div class="links">
    <span>Not used: ${state.edit.document.conditions[id].question}</span>
    <button class="quiet" @click=${settle(({ outline }) => outline.items.push({ id, not: false }))}>Use it</button>
    <button class="quiet" @click=${settle(({ document }) => forget(id, document))}>Remove it</button>
  </div>`;
}

export const logic = () => html`${branch(state.edit.outline)} ${state.edit.unused.map(unused)}`;
