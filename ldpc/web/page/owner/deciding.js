// The form that says how a condition is decided: by asking, a limit, a table, dates, or more.

import { html, link } from "../parts.js";
import { state } from "../state.js";
import { edit, faults } from "./editing.js";
import { allFacts } from "./facts.js";
import { choice, text, words } from "./fields.js";
import { apply } from "./ways.js";

const KINDS = [
  ["ask", "Ask this question"],
  ["limit", "Compare a figure with a limit"],
  ["table", "Compare a figure with a table"],
  ["window", "Count the time since a date"],
  ["answer", "Go by the answer about a fact"],
  ["refer", "An official decides"],
  ["expression", "Write an expression"],
];
const OPS = [["<=", "At most"], ["<", "Under"], [">=", "At least"], [">", "Over"], ["==", "Exactly"]];
const SIDES = [["<=", "At least this long ago"], [">=", "Within the last"]];
const UNITS = ["days", "weeks", "months", "years"].map((each) => [each, each]);
const MEASURED = ["number", "money", "age", "count", "duration"];

const ofType = (facts, ...types) => Object.entries(facts ?? {}).filter(([, { type }]) => types.includes(type));
const named = (pairs) => pairs.map(([id]) => [id, words(id)]);

const figures = (facts) => [
  ...named([...ofType(facts, ...MEASURED), ...Object.entries({ ...state.view.shared.values, ...state.edit.document.values })]),
  ...ofType(facts, "list").flatMap(([id, { of }]) => [
    [`count(${id})`, `the number in ${words(id)}`],
    ...ofType(of, ...MEASURED).flatMap(([each]) => [
      [`sum(p.${each} for p in ${id})`, `the total ${words(each)} in ${words(id)}`],
      [`${id}[0].${each}`, `${words(each)} of the first in ${words(id)}`],
    ]),
  ]),
];

const quoted = (option) => `'${option.replaceAll(/['\\]/g, "\\$&")}'`;

const answers = (facts) => [
  ...ofType(facts, "yes/no").map(([id]) => [id, `${words(id)} is yes`]),
  ...ofType(facts, "choice").flatMap(([id, { of = [] }]) => of.map((each) => [`${id} == ${quoted(each)}`, `${words(id)} is ${each}`])),
  ...ofType(facts, "choices").flatMap(([id, { of = [] }]) => of.map((each) => [`${quoted(each)} in ${id}`, `${words(id)} includes ${each}`])),
  ...ofType(facts, "list").flatMap(([id, { of }]) => ofType(of, "yes/no").map(([each]) => [`any(p.${each} for p in ${id})`, `${words(each)} is yes for anyone`])),
];

export function deciding(id) {
  const [way, fields, facts] = [state.edit.ways[id], state.edit.document.conditions[id], allFacts()];
  const after = () => apply(way, fields);
  const number = (label, holder, key) => text(label, holder, key, { type: "number", after });
  const among = (label, options, holder, key) => {
    const lost = holder[key] && !options.some(([each]) => each === holder[key]) ? [[holder[key], holder[key]]] : [];
    return choice(label, [["", "Choose…"], ...options, ...lost], holder, key, { after });
  };
  const usually = (label, options, key, usual) => choice(label, options, way, key, { after, usual });
  const compared = () => html`${among("Figure", figures(facts), way, "figure")} ${usually("It is a yes if that is", OPS, "op", "<=")}`;
  const options = facts[way.key]?.type === "choice" && facts[way.key].of.map((each) => [quoted(each), each]);
  const changeRows = (change) => () => edit(() => ((way.rows = change(way.rows ?? [])), after()));
  const row = (cells, place) => html`<div class="row">
    ${options ? among(`Row ${place + 1}: for`, options, cells, 0) : number(`Row ${place + 1}: for`, cells, 0)}
    ${number(`Row ${place + 1}: limit`, cells, 1)}
    ${link(`Remove row ${place + 1}`, changeRows((rows) => rows.filter((each) => each !== cells)))}
  </div>`;
  const error = faults().find((each) => each.startsWith(`In ${id}: `))?.replace(`In ${id}: `, "");
  const forms = {
    ask: () => "",
    limit: () => html`<div class="row">${compared()} ${number("Limit", way, "limit")}</div>`,
    table: () => html`
      <div class="row">${compared()} ${among("The limit depends on", [...figures(facts), ...named(ofType(facts, "choice"))], way, "key")}</div>
      ${way.rows?.map(row)}
      ${link("Add a row", changeRows((rows) => [...rows, [options ? "" : String(rows.length + 1), ""]]))}
      ${options ? "" : number("Add this for each one past the last row", way, "step")}`,
    window: () => html`<div class="row">
      ${among("Date", named(ofType(facts, "date")), way, "date")} ${usually("It is a yes if that was", SIDES, "side", "<=")}
      ${number("Length", way, "length")} ${usually("Unit", UNITS, "unit", "months")}
    </div>`,
    answer: () => among("It is a yes if", answers(facts), way, "test"),
    refer: () => text("Tell the person who to ask", fields, "refer", { rows: 1 }),
    lookup: () => text("Lookup, which counts whatever the question says", fields, "lookup", { rows: 1, kind: "code" }),
    expression: () => text("Expression", fields, "when", { rows: 1, kind: "code", error }),
  };
  return html`
    ${choice("How it is decided", way.kind === "lookup" ? [...KINDS, ["lookup", "Look it up"]] : KINDS, way, "kind", { after })}
    ${forms[way.kind]()}
    ${error && way.kind !== "expression" ? html`<p class="problem">${error}</p>` : ""}`;
}
