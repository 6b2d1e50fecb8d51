// All that the page knows. The server keeps nothing, and nothing personal goes in the URL.

const KEY = `ldpc ${location.pathname}`;

export const NO_CASE = { answers: [], scenario: "", subject: "", decision: null, record: null, changing: null, typed: {} };

/** These parts last as long as the tab, through reloads. */
const KEPT = {
  token: "",
  form: { policy: "", question: "", ofHandbook: "" },
  rule: null, // The server's view of the rule in use.
  served: null, // Its name on the server, until it is edited.
  name: "", // What its downloads are called.
  edit: null, // The rule as its owner is editing it: { document, outline, doubts, isDraft }.
  undo: [],
  unsaved: false, // Whether there are edits that have not been downloaded.
  case: NO_CASE, // `answers` holds pairs of a question and its answer, oldest first.
};

/** Edits that have not been downloaded outlast the tab too. A case never does. */
const OF_AN_EDIT = ["rule", "name", "edit", "unsaved"];

const stored = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export const state = {
  ...KEPT,
  ...JSON.parse(stored),
  offers: null, // What the server has: { rules, handbook, records, as_of }.
  locked: false,
  wait: null, // { label, since, cancel }
  error: null,
  editFaults: [], // Why the edited rule can't be used.
  checking: false,
  selection: "",
  settling: false, // A question has only just appeared, so a click can't be meant for it.
};

let listener = () => {};
export const onChange = (draw) => (listener = draw);

/** The one way to change the state. It is then stored and drawn. */
export function set(changes) {
  const hadEdits = state.unsaved;
  Object.assign(state, changes);
  const only = (keys) => JSON.stringify(Object.fromEntries(keys.map((key) => [key, state[key]])));
  try {
    sessionStorage.setItem(KEY, only(Object.keys(KEPT)));
    if (state.unsaved) localStorage.setItem(KEY, only(OF_AN_EDIT));
    else if (hadEdits) localStorage.removeItem(KEY);
  } catch {
    state.error ??= { message: "This browser has no room to keep your work, so a reload would lose it." };
  }
  listener();
}

export const setCase = (changes) => set({ case: { ...state.case, ...changes } });
