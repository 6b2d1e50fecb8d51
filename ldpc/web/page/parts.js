// Small parts that several screens use. Text goes in only through lit-html, so it stays text.

import { live } from "./lit-html/directives/live.js";
import { html } from "./lit-html/lit-html.js";

export { keyed } from "./lit-html/directives/keyed.js";
export { html, render } from "./lit-html/lit-html.js";

export const go = (screen) => (location.hash = screen);

export const onSubmit = (action) => (event) => {
  event.preventDefault();
  action();
};

/** Moves the keyboard's focus, and the view, to an element. */
export const show = (selector) => document.querySelector(selector)?.focus();

export function field(label, value, change, { rows, type = "text", id = "", error = "", kind = "" } = {}) {
  const input = (event) => change(event.target.value);
  const text = live(value ?? "");
  return html`<label class="field ${kind} ${error ? "invalid" : ""}"><span>${label}</span>${error ? html`<span class="problem">${error}</span>` : ""}${
    rows
      ? html`<textarea rows=${rows} data-id=${id} aria-invalid=${Boolean(error)} .value=${text} @input=${input}></textarea>`
      : html`<input type=${type} step="any" data-id=${id} aria-invalid=${Boolean(error)} autocomplete="off" .value=${text} @input=${input}>`
  }</label>`;
}

/** `options` holds pairs of a value and its label. */
export const menu = (label, options, value, change) => html`
  <label class="field"><span>${label}</span>
    <select @change=${(event) => change(options[event.target.selectedIndex][0])}>
      ${options.map(([each, words]) => html`<option .selected=${live(each === value)}>${words}</option>`)}
    </select>
  </label>`;

export const tick = (label, checked, change, { type = "checkbox", name = "", disabled = false } = {}) => html`
  <label class="tick">
    <input type=${type} name=${name} ?disabled=${disabled} .checked=${live(checked)} @change=${(event) => change(event.target.checked)}>
    <span>${label}</span>
  </label>`;

export const link = (label, click) => html`<button type="button" class="quiet" @click=${click}>${label}</button>`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
