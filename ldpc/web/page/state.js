// All that a page knows. The server keeps nothing, and nothing personal goes in the URL.

const PLACE = `ldpc ${new URL(".", location.href).pathname}`;
const TOKEN = `${PLACE} token`;

export const state = { token: sessionStorage.getItem(TOKEN) ?? "", service: null, locked: false, wait: null, error: null };
export const keyOf = (name) => `${PLACE} ${name}`;

let page = { name: "", kept: [], draw: () => {} };

/** Starts a page. The parts of the state that are `kept` last as long as the tab, through reloads. */
export function begin(name, kept, draw) {
  page = { name, kept: Object.keys(kept), draw };
  set({ ...kept, ...JSON.parse(sessionStorage.getItem(keyOf(name))) });
}

/** The one way to change the state. It is then stored and drawn. */
export function set(changes) {
  Object.assign(state, changes);
  keep(sessionStorage, TOKEN, state.token);
  keep(sessionStorage, keyOf(page.name), JSON.stringify(Object.fromEntries(page.kept.map((key) => [key, state[key]]))));
  page.draw();
}

export function keep(storage, key, text) {
  try {
    storage.setItem(key, text);
  } catch {
    state.error ??= { message: "This browser has no room to keep your work, so a reload would lose it." };
  }
}
