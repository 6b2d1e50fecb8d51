// The first screen: pick a served rule, ask the handbook, or paste a policy.

import { act } from "./api.js";
import { decided } from "./deciding.js";
import { editOf, stopChecking } from "./editing.js";
import { field, go, html, onSubmit } from "./parts.js";
import { NO_CASE, set, state } from "./state.js";

export const loadOffers = () =>
  act("Loading the policies…", async (send) => {
    const [rules, health] = await Promise.all([send("v1/rules"), send("health")]);
    set({ offers: { ...health, rules }, locked: false });
  });

function mayReplaceWork() {
  const { answers, scenario } = state.case;
  const lost = [(answers.length || scenario) && "your answers", state.unsaved && "the rule that you have not downloaded"];
  return !lost.some(Boolean) || confirm(`This replaces ${lost.filter(Boolean).join(" and ")}. Go on?`);
}

function open(label, fetchRule, served, screen) {
  if (state.wait || !mayReplaceWork()) return;
  act(label, async (send) => {
    const rule = await fetchRule(send);
    const name = served ?? (rule.question.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["rule"]).slice(0, 8).join("-");
    const first = await decided(send, rule, NO_CASE, served);
    stopChecking();
    set({ checking: false, rule, served, name, edit: editOf(rule), undo: [], editFaults: [], unsaved: screen === "review", case: first });
    go(screen);
  });
}

function pick(name) {
  if (name === state.served) return go("interview");
  open("Opening the rule…", (send) => send(`v1/rules/${encodeURIComponent(name)}`), name, "interview");
}

function draft(policy, question, screen) {
  const label = "Drafting the rule. This can take a few minutes.";
  open(label, (send) => send("v1/rules", { policy, question, facts: true }), null, screen);
}

const typed = (key) => (value) => set({ form: { ...state.form, [key]: value } });

const choice = (question, note, click) =>
  html`<li><button @click=${click}>${question}<small>${note}</small></button></li>`;

export function start() {
  const { offers, form, rule } = state;
  return html`
    <div class="narrow">
      <h1 tabindex="-1">Does this case meet the policy?</h1>
      ${rule ? html`
        <section class="card">
          <h2>Go on where you left off</h2>
          <ul class="choices">${choice(rule.question, state.unsaved ? "Not yet downloaded" : "Your answers are kept", () => go(state.unsaved ? "review" : "interview"))}</ul>
        </section>` : ""}
      ${offers || state.wait ? "" : html`
        <section class="card">
          <h2>The list of policies did not load</h2>
          <button @click=${loadOffers}>Try again</button>
        </section>`}
      ${offers?.rules.length ? html`
        <section class="card">
          <h2>Pick a question</h2>
          <ul class="choices">${offers.rules.map(({ name, question }) => choice(question, name, () => pick(name)))}</ul>
        </section>` : ""}
      ${offers?.handbook ? html`
        <form class="card" @submit=${onSubmit(() => draft(null, form.ofHandbook, "interview"))}>
          <h2>Ask the handbook</h2>
          ${field("Your yes or no question", form.ofHandbook, typed("ofHandbook"), { required: true })}
          <button class="primary">Ask</button>
        </form>` : ""}
      <form class="card" @submit=${onSubmit(() => draft(form.policy, form.question, "review"))}>
        <h2>Draft a rule from a policy</h2>
        ${field("The policy's text", form.policy, typed("policy"), { rows: 7, required: true })}
        ${field("A yes or no question about it", form.question, typed("question"), { required: true })}
        <button class="primary">Draft the rule</button>
      </form>
    </div>`;
}
