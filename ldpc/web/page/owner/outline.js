// A formula as an outline. A node is a condition, { id, not }, or a group, { kind, count, items, not }.

export const group = (items = [], kind = "all") => ({ kind, count: 1, items, not: false });

function nodeOf(tree) {
  const [[operator, operands]] = Object.entries(tree);
  if (operator === "var") return { id: operands, not: false };
  if (operator === "!") {
    const inner = nodeOf(operands[0]);
    return { ...inner, not: !inner.not };
  }
  if (operator !== ">=") return group(operands.map(nodeOf), operator === "and" ? "all" : "any");
  const [sum, count] = operands;
  return { ...group(sum["+"].map((each) => nodeOf(each.if[0])), "count"), count };
}

/** Reads the server's JsonLogic tree. The result is always a group. */
export function outlineOf(tree) {
  const root = nodeOf(tree);
  return root.items ? root : group([root]);
}

/** Writes the formula. A group with nothing in it is left out. */
export function formulaOf(node, isInner = false) {
  const parts = node.items?.map((each) => formulaOf(each, node.kind !== "count")).filter(Boolean) ?? [node.id];
  if (!parts.length) return "";
  let text = parts.join(node.kind === "any" ? " or " : " and ");
  if (node.kind === "count") text = `at_least(${node.count}, ${parts.join(", ")})`;
  else if (node.items && (node.not || (isInner && parts.length > 1))) text = `(${text})`;
  return node.not ? `not ${text}` : text;
}

export const nodesOf = (node) => [node, ...(node.items ?? []).flatMap(nodesOf)];
export const parentOf = (node, root) => nodesOf(root).find((each) => each.items?.includes(node));
