/**
 * Indented JSON in which a hand, a move or anything else short stays on one line.
 * @param {unknown} value
 * @returns {string}
 */
export function laidOut(value, width = 100, indent = "") {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const inner = `${indent}  `;
  const items = Object.entries(value).map(
    ([name, item]) => (isList ? "" : `${JSON.stringify(name)}: `) + laidOut(item, width, inner),
  );
  const line = items.join(", ");
  if (indent.length + line.length <= width && !line.includes("\n")) return open + line + close;
  const isFlatList = isList && value.every((item) => item === null || typeof item !== "object");
  const lines = isFlatList ? filled(items, width - inner.length) : items;
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** @param {string[]} items @param {number} width */
function filled(items, width) {
  /** @type {string[]} */
  const lines = [];
  for (const item of items) {
    const longer = lines.length ? `${lines.at(-1)}, ${item}` : null;
    if (longer && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}
