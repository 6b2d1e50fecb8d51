// The editor of a rule's facts, and of what it works out from them.

import { field, html, link, onSubmit } from "../parts.js";
import { set, state } from "../state.js";
import { edit, faults } from "./editing.js";
import { choice, newName, text, words } from "./fields.js";

const TYPES = [
  ["number", "A number"], ["money", "Money"], ["age", "An age"], ["count", "How many"], ["date", "A date"], ["duration", "A length of time"],
  ["yes/no", "Yes or no"], ["choice", "One of some options"], ["choices", "Any of some options"], ["list", "A list, such as a household"],
];
const PERIODS = [["", "It doesn't recur"], ...["hour", "day", "week", "fortnight", "month", "year"].map((each) => [each, `Per ${each}`])];
const MEASURED = ["number", "money", "duration"];

export const allFacts = () => ({ ...state.view.shared.facts, ...state.edit.document.facts });

function taken() {
  const { values, amounts, conditions } = state.edit.document;
  return { ...allFacts(), ...state.view.shared.values, ...values, ...amounts, ...conditions };
}

/** A form that adds something under a name that the owner types. */
function adder(label, holder, made, others = taken) {
  const name = state.naming?.label === label ? state.naming.name : "";
  const add = () => {
    if (name.trim()) edit(() => (holder[newName(name, others())] = made(name.trim())));
    set({ naming: null });
  };
  return html`<form class="row" @submit=${onSubmit(add)}>
    ${field(`Short name for a new ${label}`, name, (value) => set({ naming: { label, name: value } }))}
    <button>Add ${label}</button>
  </form>`;
}

/** Drops what a fact's new type has no use for. */
function retype(fields) {
  const isChoice = fields.type.startsWith("choice");
  for (const key of ["unit", "per", "min", "max", "each"]) delete fields[key];
  if (!(isChoice && Array.isArray(fields.of))) delete fields.of;
  if (isChoice || fields.type === "list") fields.of ??= isChoice ? [] : {};
  if (fields.type === "duration") fields.unit = "months";
}

const newFact = () => ({ question: "", type: "number" });

const remover = (holder, id) =>
  link(`Remove ${words(id)}`, () =>
    edit(({ document }) => {
      delete holder[id];
      for (const test of document.tests) [test.answers, test.amounts].forEach((each) => delete each?.[id]);
    }));

function fact(holder, id, isField = false) {
  const fields = holder[id];
  if ("value" in fields) return computed(holder, id);
  const setOptions = (lines) => edit(() => (fields.of = lines.split("\n")), { isTyping: true });
  return html`<fieldset class="condition">
    <legend>${words(id)}</legend>
    ${text("Question", fields, "question", { rows: 1 })}
    <div class="row">
      ${choice("Type", TYPES.filter(([each]) => !isField || each !== "list"), fields, "type", { after: () => retype(fields) })}
      ${MEASURED.includes(fields.type) ? text(fields.type === "money" ? "Currency, such as £" : "Unit", fields, "unit") : ""}
      ${MEASURED.includes(fields.type) ? choice("How often", PERIODS, fields, "per") : ""}
    </div>
    ${Array.isArray(fields.of) ? field("Options, one on each line", fields.of.join("\n"), setOptions, { rows: 3 }) : ""}
    ${fields.type === "list" ? html`
      ${Object.keys((fields.of ??= {})).map((each) => fact(fields.of, each, true))}
      ${adder(`fact about each in ${words(id)}`, fields.of, newFact, () => fields.of)}` : ""}
    <details>
      <summary>Help and bounds</summary>
      ${text("Help for the person asked", fields, "help", { rows: 1 })}
      <div class="row">${text("Least", fields, "min")} ${text("Most", fields, "max")}</div>
    </details>
    ${remover(holder, id)}
  </fieldset>`;
}

/** A value or an amount: an expression, or one for each date from which it holds. */
function computed(holder, id, isAmount = false) {
  const [owner, key] = holder[id].value === undefined ? [holder, id] : [holder[id], "value"];
  const error = faults().find((each) => each.startsWith(`In ${id}: `))?.replace(`In ${id}: `, "");
  const expression = (label, ...place) => text(label, ...place, { rows: 1, kind: "code", error });
  return html`<fieldset class="condition">
    <legend>${words(id)}</legend>
    ${owner === holder ? "" : text("What to call it", owner, "label")}
    ${typeof owner[key] === "string" ? expression("Expression", owner, key) : Object.keys(owner[key]).map((day) => expression(`From ${day}`, owner[key], day))}
    ${isAmount ? html`<div class="row">${text("Currency or unit", owner, "unit")} ${choice("How often", PERIODS, owner, "per")}</div>` : ""}
    ${remover(holder, id)}
  </fieldset>`;
}

export function facts() {
  const { facts, values, amounts, next, use } = state.edit.document;
  const made = (label) => ({ label, value: "" });
  return html`
    <section id="facts">
      <h2>Facts</h2>
      ${use ? html`<p class="hint">From ${use}: ${Object.keys({ ...state.view.shared.facts, ...state.view.shared.values }).map(words).join(", ")}.</p>` : ""}
      ${Object.keys(facts).map((id) => fact(facts, id))} ${adder("fact", facts, newFact)}
    </section>
    <section>
      <h2>Values that are worked out</h2>
      ${Object.keys(values).map((id) => computed(values, id))} ${adder("value", values, made)}
    </section>
    <section>
      <h2>What a verdict brings</h2>
      ${Object.keys(amounts).map((id) => computed(amounts, id, true))} ${adder("amount", amounts, made)}
      ${text("What to do after a yes", next, "yes", { rows: 1 })} ${text("What to do after a no", next, "no", { rows: 1 })}
    </section>`;
}
