// One question, with the control that suits its type.

import { capital, field, html, menu, onSubmit, tick } from "../parts.js";
import { state } from "../state.js";
import { answer, refuse, setCase } from "./case.js";

const PERIODS = ["week", "fortnight", "month", "year"];
const LENGTHS = ["days", "weeks", "months", "years"];
const UNKNOWN = "unknown";

// A control has its `fields`, the `text` of the answer in them, and what to say if that is empty.

function radios({ id, of }, { picked }, type) {
  const offered = [...(of?.map((each) => [each, capital(each)]) ?? [["yes", "Yes"], ["no", "No"]]), [UNKNOWN, "I don't know"]];
  return {
    fields: offered.map(([value, label]) => tick(label, picked === value, () => type({ picked: value }), { type: "radio", name: id })),
    text: picked,
    empty: "Select an answer.",
  };
}

function boxes({ of }, { ticked = [], none }, type) {
  const toggle = (option) => (on) => type({ none: false, ticked: of.filter((each) => (each === option ? on : ticked.includes(each))) });
  return {
    fields: html`
      <p class="hint">Select all that apply.</p>
      ${of.map((each) => tick(capital(each), ticked.includes(each), toggle(each)))}
      ${tick("None of these", Boolean(none), (on) => type({ none: on, ticked: [] }))}`,
    text: (none || ticked.length) && JSON.stringify(ticked),
    empty: "Select all that apply, or None of these.",
  };
}

function date(_, typed, type) {
  const [day, month, year] = ["day", "month", "year"].map((part) => typed[part]?.trim());
  const text = /^\d+$/.test(month) ? [year, month.padStart(2, "0"), day?.padStart(2, "0")].join("-") : `${day} ${month} ${year}`;
  return {
    fields: html`
      <p class="hint">For example, 27 3 2007</p>
      <div class="date">${["day", "month", "year"].map((part) => field(capital(part), typed[part], (value) => type({ [part]: value })))}</div>`,
    text: day && month && /^\d{4}$/.test(year) && text,
    empty: "Enter a day, a month and a year of 4 digits.",
  };
}

function figure({ type: kind, unit, per }, { text = "", terms }, type) {
  const lengths = kind === "duration" && !per ? [unit ?? "months", ...LENGTHS] : [];
  const offered = [...new Set(per ? [per, ...PERIODS].map((each) => `per ${each}`) : lengths)];
  // With the fact's own terms, the text goes alone, so that "300 pw" means what it says.
  const isBare = !offered.length || ((terms ?? offered[0]) === offered[0] && (per || unit || /[a-z]/i.test(text)));
  const label = { money: "Amount", duration: "Length of time", age: "Age or date of birth" }[kind] ?? "Number";
  return {
    fields: html`<div class="row">
      ${field(unit && !lengths.length && kind !== "age" ? `${label} (${unit})` : label, text, (value) => type({ text: value }))}
      ${offered.length ? menu(per ? "How often" : "Unit", offered.map((each) => [each, each]), terms ?? offered[0], (value) => type({ terms: value })) : ""}
    </div>`,
    text: text.trim() && (isBare ? text.trim() : `${text.trim()} ${terms ?? offered[0]}`),
    empty: `Enter ${{ money: "an amount", age: "an age" }[kind] ?? "a number"}.`,
  };
}

const CONTROLS = { "yes/no": radios, choice: radios, choices: boxes, date };

export function question(place) {
  const { answers, next, typed } = state.case;
  const asked = answers[place]?.asked ?? next;
  const control = asked.type ? (CONTROLS[asked.type] ?? figure) : radios;
  const own = typed[asked.id] ?? (answers[place]?.isRead ? { picked: answers[place].text, text: answers[place].text } : {});
  const { fields, text, empty } = control(asked, own, (changes) => setCase({ typed: { ...typed, [asked.id]: { ...own, ...changes } } }));
  return html`
    <form novalidate @submit=${onSubmit(() => (text ? answer(place, asked, text) : refuse(empty)))}>
      <fieldset class=${state.problem ? "invalid" : ""} aria-describedby="help problem">
        <legend><h1 tabindex="-1">${asked.question}</h1></legend>
        <p id="help" class="hint">${asked.help}</p>
        <p id="problem" class="problem" tabindex="-1">${state.problem}</p>
        ${fields}
      </fieldset>
      <div class="buttons">
        <button class="primary">Continue</button>
        ${control === radios ? "" : html`<button type="button" @click=${() => answer(place, asked, UNKNOWN)}>I don't know</button>`}
      </div>
    </form>
    ${asked.passage ? html`<details><summary>Why we ask</summary><blockquote>${asked.passage}</blockquote></details>` : ""}
    <p><a href="#describe">Describe your situation in your own words instead</a></p>`;
}
