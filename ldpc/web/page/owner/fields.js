// Controls that edit one part of the rule.

import { field, menu } from "../parts.js";
import { edit } from "./editing.js";

const setting = (holder, key, after) => (value) => {
  holder[key] = value;
  after?.();
};

export const text = (label, holder, key, { after, ...options } = {}) =>
  field(label, holder[key], (value) => edit(() => setting(holder, key, after)(value), { isTyping: true }), options);

export const choice = (label, options, holder, key, { after, usual = "" } = {}) =>
  menu(label, options, holder[key] ?? usual, (value) => edit(() => setting(holder, key, after)(value)));

export const words = (id) => id.replaceAll("_", " ");

/** Makes a name that nothing in the rule has yet. */
export function newName(wanted, taken) {
  const name = (wanted.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ["value"]).join("_");
  return [name, ...Array.from({ length: 200 }, (_, n) => `${name}_${n + 2}`)].find((each) => !(each in taken));
}
