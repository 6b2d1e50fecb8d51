// Builds the page's parts. Text only ever goes in as text nodes, so it can't become markup.

const ORDER = ["false", "maybe", "true"];
export const WORDS = { true: "yes", false: "no", maybe: "open" };
const OPERATORS = { and: "All of", or: "Any of", "!": "Not" };

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** The policy, with each condition's quotation marked in the colour of its value. */
export function highlighted(policy, conditions, asking) {
  const spans = conditions
    .filter((condition) => condition.quote)
    .map((condition) => {
      const words = condition.quote.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").split(/\s+/);
      return { condition, found: new RegExp(`(?<!\\w)${words.join("\\s+")}(?!\\w)`, "i").exec(policy) };
    })
    .filter(({ found }) => found)
    .sort((a, b) => a.found.index - b.found.index);
  const parts = [];
  let end = 0;
  for (const { condition, found } of spans) {
    const start = Math.max(found.index, end);
    const stop = Math.max(found.index + found[0].length, start);
    const className = condition.value + (condition === asking ? " asking" : "");
    const mark = element("mark", { className, title: condition.question }, policy.slice(start, stop));
    mark.dataset.id = condition.id;
    parts.push(policy.slice(end, start), mark);
    end = stop;
  }
  return [...parts, policy.slice(end)];
}

/** A formula in JsonLogic's notation as nested lists, and its Kleene value unless one is given. */
export function tree(node, conditions, settled) {
  const [[operator, operands]] = Object.entries(node);
  const badge = (value) => element("span", { className: `badge ${value}` }, WORDS[value]);
  if (operator === "var") {
    const { id, question, value } = conditions.find((condition) => condition.id === operands);
    const row = element("div", {}, element("code", {}, id), element("span", {}, question), badge(value));
    return { value, item: element("li", {}, row) };
  }
  const branches = operands.map((operand) => tree(operand, conditions));
  const ranks = branches.map(({ value }) => ORDER.indexOf(value));
  const rank = { and: Math.min(...ranks), or: Math.max(...ranks), "!": 2 - ranks[0] }[operator];
  const value = settled ?? ORDER[rank];
  const row = element("div", {}, element("strong", {}, OPERATORS[operator]), badge(value));
  const list = element("ul", { className: value }, ...branches.map(({ item }) => item));
  return { value, item: element("li", {}, row, list) };
}

/** What settled the verdict, what would change it, or what is missing. */
export function reasons(decision) {
  const lists = [
    ["Because", decision.because, (c) => `${WORDS[c.value]}, ${origin(c)}`],
    ["A yes would need at least", decision.obstacles, (c) => (c.value === "true" ? "no" : "yes")],
    ["Still missing", decision.follow_up ? [] : decision.missing, () => ""],
  ];
  const line = (id, say) => {
    const condition = decision.conditions.find((each) => each.id === id);
    return element("li", {}, `${condition.question} `, element("em", {}, say(condition)));
  };
  return [
    ...lists
      .filter(([, ids]) => ids.length)
      .flatMap(([title, ids, say]) => [
        element("h3", {}, title),
        element("ul", {}, ...ids.map((id) => line(id, say))),
      ]),
    ...decision.warnings.map((warning) => element("p", { className: "note" }, warning)),
  ];
}

export function origin(condition) {
  return condition.source === "scenario" ? "from your description" : "as you answered";
}
