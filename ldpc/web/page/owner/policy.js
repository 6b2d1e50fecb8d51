// Draws the policy from the server's tree, with what the conditions quote and what they leave out.

import { html } from "../parts.js";

const WORD = /[\p{L}\d]+/gu;
const wordsOf = (text) => [...text.matchAll(WORD)];

/** Finds a quotation by its words alone, since Markdown's marks may lie between them. */
export function locate(quote, text) {
  const wanted = wordsOf(quote).map(([word]) => word.toLowerCase());
  const words = wordsOf(text);
  const at = words.findIndex((_, index) => wanted.every((word, step) => words[index + step]?.[0].toLowerCase() === word));
  if (!wanted.length || at < 0) return null;
  const last = words[at + wanted.length - 1];
  const start = words[at].index - Number(/[£$€]/.test(text[words[at].index - 1] ?? ""));
  return { start, end: last.index + last[0].length };
}

function drawn(tree, quotes) {
  const root = Object.assign(document.createElement("div"), { id: "policy" });
  const texts = [];
  const build = (node) => {
    if (typeof node === "string") return texts[texts.push(new Text(node)) - 1];
    const element = document.createElement(node.tag);
    if (node.start !== undefined) element.start = node.start;
    element.append(...node.children.map(build));
    return element;
  };
  root.append(...tree.map(build));
  const whole = texts.map(({ data }) => data).join(" ");
  const spans = quotes.map((quote) => ({ kind: "quoted", ...locate(quote, whole) })).filter(({ end }) => end);
  let offset = 0;
  for (const text of texts) {
    const isHeading = text.parentElement.closest("h3, h4, th");
    text.replaceWith(...marked(text.data, offset, [...spans, ...(isHeading ? [] : uncovered(text.data, offset, spans))]));
    offset += text.data.length + 1;
  }
  return root;
}

/** Finds the sentences that no quotation touches. A list's lead-in says nothing by itself. */
function uncovered(text, offset, spans) {
  return [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(text.replaceAll("\n", " "))]
    .filter(({ segment }) => wordsOf(segment).length && !segment.trim().endsWith(":"))
    .map(({ segment, index }) => ({ kind: "uncovered", start: offset + index, end: offset + index + segment.trimEnd().length }))
    .filter(({ start, end }) => !spans.some((span) => span.start < end && start < span.end));
}

/** Cuts a text where spans begin and end. Where they overlap, the shortest shows. */
function marked(text, offset, spans) {
  const ends = spans.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, ...ends.filter((at) => at > 0 && at < text.length)])].sort((a, b) => a - b);
  return cuts.map((at, index) => {
    const textContent = text.slice(at, cuts[index + 1]);
    const [span] = spans.filter(({ start, end }) => start <= at + offset && at + offset < end).sort((a, b) => a.end - a.start - (b.end - b.start));
    return span ? Object.assign(document.createElement("mark"), { className: span.kind, textContent }) : textContent;
  });
}

let last = {}; // Drawing it again would drop the reader's selection.

export function policy(rule) {
  const quotes = rule.conditions.map(({ quote }) => quote).filter(Boolean);
  const key = JSON.stringify([rule.policy, quotes]);
  if (last.key !== key) last = { key, element: drawn(rule.policy_tree, quotes) };
  return html`${last.element}${rule.citations.length ? html`<p class="hint">From: ${rule.citations.join("; ")}</p>` : ""}`;
}
