// Changes the rule being edited, and has the server write and check it after each change.

import { act, request } from "../api.js";
import { download, go } from "../parts.js";
import { keep, keyOf, set, state } from "../state.js";
import { formulaOf, nodesOf, outlineOf } from "./outline.js";
import { unfinished, wayOf } from "./ways.js";

const PAUSE_MS = 250;
const UNDO_STEPS = 50;
const STORED = keyOf("edit ");

function editOf(name, { document, tree, notes, imports }) {
  const outline = outlineOf(tree);
  const used = [...nodesOf(outline).map(({ id }) => id), ...JSON.stringify(document.values ?? "").split(/\W+/)];
  const conditions = Object.entries(document.conditions);
  const isUsed = (id) => used.includes(id) || conditions.some(([, { when = "" }]) => when.split(/\W+/).includes(id));
  return {
    name,
    imports,
    document: { ...document, ...Object.fromEntries(["facts", "values", "amounts", "next"].map((key) => [key, document[key] ?? {}])), tests: document.tests || [] },
    outline,
    ways: Object.fromEntries(conditions.map(([id, fields]) => [id, wayOf(fields)])),
    unused: conditions.map(([id]) => id).filter((id) => !isUsed(id)),
    doubts: notes.doubts.map((text) => ({ text, done: false })),
    isDraft: notes.is_draft,
    comments: notes.comments,
  };
}

/** A field that was left empty is left out of the file, unless a file must have it. */
function filled(value) {
  if (Array.isArray(value)) return value.map(filled);
  if (typeof value !== "object") return value;
  const isEmpty = (each) => each === "" || (typeof each === "object" && !Array.isArray(each) && !Object.keys(each).length);
  const pairs = Object.entries(value).map(([key, each]) => [key, filled(each)]);
  return Object.fromEntries(pairs.filter(([key, each]) => ["question", "formula", "conditions", "value"].includes(key) || !isEmpty(each)));
}

async function write(send, read_scenarios = false) {
  const { document, outline, doubts, isDraft, comments, imports } = state.edit;
  if (unfinished(state.edit).length) return set({ editFaults: unfinished(state.edit), checking: false });
  const notes = { is_draft: isDraft, comments, doubts: doubts.filter(({ done }) => !done).map(({ text }) => text) };
  // A rule that gives everyone one answer keeps its formula until it gets a condition.
  const formula = formulaOf(outline) || (/^(true|false)$/.test(document.formula) ? document.formula : "");
  try {
    const body = { document: filled({ ...document, formula }), notes, imports, read_scenarios };
    set({ view: await send("v1/rules/write", body), editFaults: [], checking: false });
  } catch (error) {
    if (error.status !== 422) throw error;
    set({ editFaults: error.message.replaceAll(/The rule, line \d+: /g, "").split("\n"), checking: false });
  }
}

let timer, underWay, typingIn;

/** Only the check of the latest edit counts. */
export function checkEdit() {
  clearTimeout(timer);
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  const failed = (error) => signal.aborted || set({ error, checking: false, editFaults: ["These edits have not been checked."] });
  timer = setTimeout(() => write((path, body) => request(path, signal, body)).catch(failed), PAUSE_MS);
  set({ checking: true });
}

export const faults = () => (state.editFaults.length ? state.editFaults : state.view.faults);
export const failing = () => state.view.verdicts.filter((given, n) => state.view.failures[n] || (given && given !== state.view.document.tests[n].expect.toLowerCase())).length;

/** Edits outlast the tab until they are downloaded, and other tabs on the same rule follow them. */
function take(edit, stacks, { isOurs = true } = {}) {
  set({ edit, ...stacks });
  if (isOurs) keep(localStorage, STORED + edit.name, JSON.stringify({ edit, view: state.view }));
  checkEdit();
}

const afterStep = () => ({ undo: [...state.undo, structuredClone(state.edit)].slice(-UNDO_STEPS), redo: [] });

addEventListener("storage", ({ key, newValue }) => {
  if (newValue && key === STORED + state.edit?.name) take(JSON.parse(newValue).edit, afterStep(), { isOurs: false });
});

/** Runs a function that changes `state.edit` in place. A run of typing in one field is one step. */
export function edit(change, { isTyping = false } = {}) {
  const stacks = isTyping && typingIn === document.activeElement ? {} : afterStep();
  typingIn = isTyping && document.activeElement;
  change(state.edit);
  take(state.edit, stacks);
}

function travel(from, to) {
  typingIn = null;
  take(state[from].at(-1), { [from]: state[from].slice(0, -1), [to]: [...state[to], state.edit] });
}
export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");

export const unsaved = () => Object.keys(localStorage).filter((key) => key.startsWith(STORED)).map((key) => JSON.parse(localStorage[key]));

export function resume({ edit, view }) {
  set({ view });
  take(edit, edit.name === state.edit?.name ? {} : { undo: [], redo: [] }, { isOurs: false });
  go("review");
}

/** Opens a rule. Edits to one of the same name are a step back, so they aren't lost. */
export function open(name, view) {
  const earlier = unsaved().find((each) => each.edit.name === name)?.edit;
  const undo = name === state.edit?.name ? afterStep().undo : earlier ? [earlier] : [];
  set({ view });
  take(editOf(name, view), { undo, redo: [] }, { isOurs: view.notes.is_draft });
  go("review");
}

export const draft = (policy, question, name, fresh = false) =>
  act("Drafting the rule. This can take a few minutes.", async (send) => {
    const slug = (question.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["rule"]).slice(0, 8).join("-");
    try {
      open(name ?? slug, await send("v1/rules", { policy, question, facts: true, fresh }));
    } catch (error) {
      set({ failedDraft: error.status === 502 && [policy, question, name] });
      throw error;
    }
  });

export const readScenarios = () => act("Reading the tests' scenarios…", (send) => write(send, true));

/** Runs an action on the rule as it is now, if that can be written as a file. */
const withFile = (action) => () =>
  act("Checking the rule…", async (send) => {
    await write(send);
    if (state.editFaults.length) throw new Error("Mend the rule's faults first.");
    action(state.view);
  });

export const downloadRule = withFile(({ rule_text }) => {
  if ((faults().length || failing()) && !confirm("This rule has faults or failing tests, so LDPC won't decide by it. Download it anyway?")) return;
  download(`${state.edit.name}.yaml`, "text/yaml", rule_text);
  localStorage.removeItem(STORED + state.edit.name);
});

export const tryRule = withFile(({ rule_text, imports }) => {
  if (faults().length || failing()) throw new Error("Mend the rule's faults and its failing tests first.");
  keep(sessionStorage, keyOf("trial"), JSON.stringify({ rule_text, imports }));
  location.assign("./#try");
});
