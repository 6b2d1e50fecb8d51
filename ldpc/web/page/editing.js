// Changes the rule being edited, and has the server write and check it after each change.

import { act, request } from "./api.js";
import { formulaOf, nodesOf, outlineOf } from "./outline.js";
import { download } from "./parts.js";
import { set, state } from "./state.js";

const PAUSE_MS = 250;
const UNDO_STEPS = 20;

export function editOf({ document, tree, notes }) {
  const outline = outlineOf(tree);
  const used = nodesOf(outline).map(({ id }) => id);
  return {
    document: { ...document, tests: document.tests || [] },
    outline,
    unused: Object.keys(document.conditions).filter((id) => !used.includes(id)),
    doubts: notes.doubts.map((text) => ({ text, done: false })),
    isDraft: notes.is_draft,
    comments: notes.comments,
  };
}

/** A field that was left empty is left out of the file, unless a file must have it. */
function filled(value) {
  if (Array.isArray(value)) return value.map(filled);
  if (typeof value !== "object") return value;
  const isKept = ([key, each]) => ["question", "formula"].includes(key) || (each !== "" && (key !== "facts" || Object.keys(each).length));
  return Object.fromEntries(Object.entries(value).filter(isKept).map(([key, each]) => [key, filled(each)]));
}

async function write(send, read_scenarios = false) {
  const { document, outline, doubts, isDraft, comments } = state.edit;
  const notes = { is_draft: isDraft, comments, doubts: doubts.filter(({ done }) => !done).map(({ text }) => text) };
  // A rule that gives everyone one answer keeps its formula until it gets a condition.
  const formula = formulaOf(outline) || (/^(true|false)$/.test(document.formula) ? document.formula : "");
  try {
    const body = { document: filled({ ...document, formula }), notes, read_scenarios };
    set({ rule: await send("v1/rules/write", body), editFaults: [], checking: false });
  } catch (error) {
    if (error.status !== 422) throw error;
    set({ editFaults: error.message.replaceAll(/The rule, line \d+: /g, "").split("\n"), checking: false });
  }
}

let timer, underWay;

export function stopChecking() {
  clearTimeout(timer);
  underWay?.abort();
}

/** Only the check of the latest edit counts. */
export function checkEdit() {
  stopChecking();
  const { signal } = (underWay = new AbortController());
  const failed = (error) => signal.aborted || set({ error, checking: false, editFaults: ["These edits have not been checked."] });
  timer = setTimeout(() => write((path, body) => request(path, signal, body)).catch(failed), PAUSE_MS);
  set({ checking: true });
}

/** Runs a function that changes `state.edit` in place. A step can be undone, and typing can't. */
export function edit(change, { isStep = true } = {}) {
  if (state.wait) return set({});
  const undo = isStep ? [...state.undo, structuredClone(state.edit)].slice(-UNDO_STEPS) : state.undo;
  change(state.edit);
  set({ undo, unsaved: true, served: null });
  checkEdit();
}

export function undo() {
  if (state.wait) return;
  set({ edit: state.undo.at(-1), undo: state.undo.slice(0, -1), unsaved: true });
  checkEdit();
}

export const readScenarios = () => act("Reading the tests' scenarios…", (send) => write(send, true));

export const downloadRule = () =>
  act("Checking the rule…", async (send) => {
    stopChecking();
    if (!state.served) await write(send);
    if (state.editFaults.length) throw new Error("The rule was not downloaded. Mend its faults first.");
    download(`${state.name}.yaml`, "text/yaml", state.rule.rule_text);
    set({ unsaved: false });
  });
