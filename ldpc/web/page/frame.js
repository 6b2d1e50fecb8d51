// What both pages have around their screens: the token's form, waits and errors.

import { loadService } from "./api.js";
import { field, html, onSubmit } from "./parts.js";
import { set, state } from "./state.js";

export const unlock = () => html`
  <form class="narrow" @submit=${onSubmit(loadService)}>
    <h1 tabindex="-1">This needs a token</h1>
    ${field("Token", state.token, (token) => set({ token: token.trim() }), { type: "password" })}
    <button class="primary">Continue</button>
  </form>`;

export const notLoaded = () =>
  state.wait ? "" : html`<h1 tabindex="-1">The service did not load</h1><button @click=${loadService}>Try again</button>`;

const waiting = ({ label, since, cancel }) => html`
  <div class="wait">
    <progress aria-label=${label}></progress>
    <span>${label} <span aria-hidden="true">${Math.floor((Date.now() - since) / 1000)} s</span></span>
    <button @click=${cancel}>Cancel</button>
  </div>`;

const failure = ({ message, detail }) => html`
  <div class="error">
    <p>${message}</p>
    ${detail ? html`<details><summary>Details for whoever runs this service</summary>${detail}</details>` : ""}
    <button class="quiet" @click=${() => set({ error: null })}>Dismiss</button>
  </div>`;

export const notices = () => html`
  <div class="notices">
    <div role="alert">${state.error ? failure(state.error) : ""}</div>
    <div role="status">${state.wait ? waiting(state.wait) : ""}</div>
  </div>`;
