// The owner's page: its frame, and which screen is in it.

import { loadService } from "../api.js";
import { notices, notLoaded, unlock } from "../frame.js";
import { html, render, show } from "../parts.js";
import { begin, set, state } from "../state.js";
import { checkEdit } from "./editing.js";
import { review } from "./review.js";
import { start } from "./start.js";

function screen() {
  if (state.locked || state.service?.is_staff === false) return unlock;
  if (!state.service) return notLoaded;
  return location.hash === "#review" && state.view ? review : start;
}

const page = () => html`
  <header class="masthead">
    <nav class="wide" aria-label="Pages">
      <span>LDPC</span> <a href="#">Rules</a> ${state.view ? html`<a href="#review">Review</a>` : ""} <a href=".">The applicant's page</a>
    </nav>
  </header>
  <main class="wide" aria-busy=${Boolean(state.wait)}>${screen()()} ${notices()}</main>`;

const KEPT = {
  form: { policy: "", question: "", ofHandbook: "" },
  edit: null, // The rule as it is being edited.
  view: null, // The server's view of its last version that could be read.
  undo: [],
  redo: [],
};

Object.assign(state, { editFaults: [], checking: false, selection: "" });
begin("owner", KEPT, () => render(page(), document.body));
addEventListener("hashchange", () => {
  set({ error: null });
  show("h1");
});
if (state.edit) checkEdit();
loadService();
