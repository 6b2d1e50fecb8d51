// The frame of the page, and which screen is in it.

import { interview } from "./interview.js";
import { field, html, onSubmit, render, show } from "./parts.js";
import { checkEdit } from "./editing.js";
import { review } from "./review.js";
import { loadOffers, start } from "./start.js";
import { onChange, set, state } from "./state.js";

const SCREENS = { "#interview": interview, "#review": review };
const screen = () => (state.rule && SCREENS[location.hash]) || start;

const tab = (hash, label) =>
  html`<a href=${hash} aria-current=${screen() === (SCREENS[hash] ?? start) ? "page" : "false"}>${label}</a>`;

const unlock = () => html`
  <form class="card narrow" @submit=${onSubmit(loadOffers)}>
    <h1 tabindex="-1">This service needs a token</h1>
    ${field("Token", state.token, (token) => set({ token: token.trim() }), { type: "password", required: true })}
    <button class="primary">Continue</button>
  </form>`;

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

const page = () => html`
  <header>
    <strong class="brand">LDPC</strong>
    <nav aria-label="Screens">
      ${tab("#", "Policies")} ${state.rule ? [tab("#interview", "Interview"), tab("#review", "Rule")] : ""}
    </nav>
  </header>
  <main aria-busy=${Boolean(state.wait)}>${state.locked ? unlock() : screen()()}</main>
  <footer>
    A verdict here is not a ruling. Have a person review it before it affects anyone.
    <div class="notices">
      <div role="alert">${state.error ? failure(state.error) : ""}</div>
      <div role="status">${state.wait ? waiting(state.wait) : ""}</div>
    </div>
  </footer>`;

onChange(() => render(page(), document.body));

addEventListener("hashchange", () => {
  set({ error: null });
  show(screen() === interview ? "#headline" : "h1");
});

// Stored edits may be newer than the stored rule, so they are checked before anything is decided.
const isEdited = Boolean(state.edit && !state.served);
set({ checking: isEdited });
loadOffers().then(() => isEdited && checkEdit());
