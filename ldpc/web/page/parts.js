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

export function field(label, value, change, { rows, type = "text", mode = "text", required = false, id = "" } = {}) {
  const input = (event) => change(event.target.value);
  const text = live(value ?? "");
  return html`<label class="field"><span>${label}</span>${
    rows
      ? html`<textarea rows=${rows} ?required=${required} data-id=${id} .value=${text} @input=${input}></textarea>`
      : html`<input type=${type} inputmode=${mode} ?required=${required} data-id=${id} autocomplete="off" .value=${text} @input=${input}>`
  }</label>`;
}

/** `options` holds pairs of a value and its label. */
export const menu = (label, options, value, change) => html`
  <label class="field"><span>${label}</span>
    <select @change=${(event) => change(options[event.target.selectedIndex][0])}>
      ${options.map(([each, words]) => html`<option .selected=${live(each === value)}>${words}</option>`)}
    </select>
  </label>`;

export const tick = (label, checked, change) => html`
  <label class="tick">
    <input type="checkbox" .checked=${live(checked)} @change=${(event) => change(event.target.checked)}>
    <span>${label}</span>
  </label>`;

export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
