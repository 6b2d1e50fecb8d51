// The owner's first screen: go on with a rule, open one, or draft one.

import { act } from "../api.js";
import { field, html, link, onSubmit } from "../parts.js";
import { set, state } from "../state.js";
import { draft, open, resume, unsaved } from "./editing.js";

const typed = (key) => (value) => set({ form: { ...state.form, [key]: value } });
const list = (title, items) => (items.length ? html`<h2>${title}</h2><ul>${items.map((each) => html`<li>${each}</li>`)}</ul>` : "");

const openServed = (name) => act("Opening the rule…", async (send) => open(name, await send(`v1/rules/${encodeURIComponent(name)}`)));

/** Of several files, the rule is the one with a formula that no other names. The rest are its imports. */
const openFiles = ({ target }) =>
  act("Opening the rule…", async (send) => {
    const files = await Promise.all([...target.files].map(async (file) => [file.name, file.name.split(".")[0], await file.text()]));
    target.value = "";
    const isTop = ([, stem, text]) => /formula"?:/.test(text) && !files.some(([, , other]) => other.replaceAll("'", '"').includes(`rule("${stem}")`));
    const [, name, rule_text] = files.find(isTop) ?? files[0];
    const imports = Object.fromEntries(files.flatMap(([full, stem, text]) => [[full, text], [stem, text]]));
    open(name, await send("v1/rules/check", { rule_text, imports }));
  });

export function start() {
  const { service, form, failedDraft } = state;
  return html`
    <div class="narrow">
      <h1 tabindex="-1">Write and review rules</h1>
      ${list("Not yet downloaded", unsaved().map((each) => link(each.edit.document.question, () => resume(each))))}
      ${list("Edit a copy of a served rule", service.rules.map(({ name, question }) => link(question, () => openServed(name))))}
      <h2>Open a rule file</h2>
      <label class="field"><span>The rule, with any files that it uses</span><input type="file" accept=".yaml,.yml" multiple @change=${openFiles}></label>
      ${service.handbook ? html`
        <form @submit=${onSubmit(() => draft(null, form.ofHandbook))}>
          <h2>Draft a rule from the handbook</h2>
          ${field("Your yes or no question", form.ofHandbook, typed("ofHandbook"))}
          <button class="primary">Ask</button>
        </form>` : ""}
      <form @submit=${onSubmit(() => draft(form.policy, form.question))}>
        <h2>Draft a rule from a policy</h2>
        ${field("The policy's text", form.policy, typed("policy"), { rows: 7 })}
        ${field("A yes or no question about it", form.question, typed("question"))}
        <div class="buttons">
          <button class="primary">Draft the rule</button>
          ${failedDraft ? html`<button type="button" @click=${() => draft(...failedDraft, true)}>Ask for a fresh draft</button>` : ""}
        </div>
      </form>
    </div>`;
}
