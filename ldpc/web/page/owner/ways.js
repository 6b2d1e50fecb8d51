// The ways in which a condition can be decided. Each is a form, which writes the condition's expression.

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const FIGURE = String.raw`\w+|count\(\w+\)|sum\(p\.\w+ for p in \w+\)|\w+\[0\]\.\w+`;
const pattern = (text) => new RegExp(`^${text}$`);

/** Each way reads its form from an expression, and writes one. A `?` stands for a blank. */
const WAYS = {
  limit: {
    reads: pattern(`(?<figure>${FIGURE}) (?<op>[<>]=?|==) (?<limit>${NUMBER})`),
    writes: ({ figure, op = "<=", limit }) => `${figure || "?"} ${op} ${limit || "?"}`,
  },
  table: {
    reads: pattern(String.raw`(?<figure>${FIGURE}) (?<op>[<>]=?) table\((?<key>${FIGURE}), \{(?<listed>(?:(?:\d+|'[^']*'): ${NUMBER}(?:, )?)+)\}(?:, step=(?<step>${NUMBER}))?\)`),
    writes: ({ figure, op = "<=", key, rows = [], step }) =>
      `${figure || "?"} ${op} table(${key || "?"}, {${rows.map(([each, limit]) => `${each || "?"}: ${limit || "?"}`).join(", ") || "?"}}${step ? `, step=${step}` : ""})`,
  },
  window: {
    reads: pattern(String.raw`(?<date>\w+) \+ (?<unit>days|weeks|months|years)\((?<length>\d+)\) (?<side><=|>=) today`),
    writes: ({ date, side = "<=", unit = "months", length }) =>
      `${date || "?"} + ${unit}(${length || "?"}) ${side} today${side === ">=" ? ` and ${date || "?"} <= today` : ""}`,
  },
  answer: {
    reads: pattern(String.raw`(?<test>\w+ == '[^']*'|'[^']*' in \w+|\w+|any\(p\.\w+ for p in \w+\))`),
    writes: ({ test }) => test || "?",
  },
};

export function wayOf({ when, refer, lookup }) {
  if (!when) return { kind: refer ? "refer" : lookup ? "lookup" : "ask" };
  for (const [kind, { reads, writes }] of Object.entries(WAYS)) {
    const form = when.replace(/ and \w+ <= today$/, "").match(reads)?.groups;
    const rows = form?.listed && [...form.listed.matchAll(/(\d+|'[^']*'): ([-\d.]+)/g)].map(([, key, limit]) => [key, limit]);
    if (form && writes({ ...form, rows }) === when) return { kind, ...form, rows };
  }
  return { kind: "expression" };
}

/** Brings a condition's fields into line with its form. */
export function apply(way, fields) {
  const own = { ask: "", refer: "refer", lookup: "lookup" }[way.kind] ?? "when";
  for (const key of ["when", "refer", "lookup"].filter((each) => each !== own)) delete fields[key];
  if (WAYS[way.kind]) fields.when = WAYS[way.kind].writes(way);
}

/** A form with a blank must not pass for a question that is simply asked. */
export function unfinished({ ways, document }) {
  const isBlank = ([id, { when, refer, lookup }]) =>
    ways[id].kind !== "ask" && (!(when || refer || lookup) || (WAYS[ways[id].kind] && /(^|[ ({])\?/.test(when)));
  return Object.entries(document.conditions).filter(isBlank).map(([id, { question }]) => `Fill in how this is decided: ${question || id}`);
}
