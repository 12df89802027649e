// Evaluates the formula trees that the build parsed.

/** @import {Tree} from "./types.js" */
/**
 * @typedef {Record<string, number | undefined>} Scope
 * @typedef {Map<number, number>} Amount How many of each die; sides 1 holds the plain number.
 */

/** @type {(amount: Amount) => number} */
const plain = (amount) => amount.get(1) ?? 0;

/**
 * @param {Tree} tree
 * @param {Scope} scope
 * @returns {Amount | undefined} Undefined when the formula needs something that is not known.
 */
export function evaluate(tree, scope) {
  if (typeof tree === "number") return new Map([[1, tree]]);
  if (tree[0] === "dice") return new Map([[tree[2], tree[1]]]);
  if (tree[0] === "name") {
    const value = scope[tree[1]];
    return typeof value === "number" ? evaluate(value, scope) : undefined;
  }
  const left = evaluate(tree[1], scope);
  const right = evaluate(tree[2], scope);
  if (!left || !right) return undefined;
  switch (tree[0]) {
    case "+":
    case "-":
      for (const [sides, count] of right)
        left.set(sides, (left.get(sides) ?? 0) + (tree[0] === "+" ? count : -count));
      return left;
    case "*": {
      const [dice, times] = [...right.keys()].some((sides) => sides !== 1) ? [right, left] : [left, right];
      return new Map([...dice].map(([sides, count]) => [sides, count * plain(times)]));
    }
    case "/":
      return plain(right) ? evaluate(Math.floor(plain(left) / plain(right)), scope) : undefined;
    default:
      return evaluate(Math[tree[0]](plain(left), plain(right)), scope);
  }
}

/**
 * For a formula with no dice.
 * @param {Tree} tree
 * @param {Scope} scope
 */
export function evaluateNumber(tree, scope) {
  const amount = evaluate(tree, scope);
  return amount && plain(amount);
}

/**
 * As a player writes it: `4d10 + 2`.
 * @param {Amount} amount
 */
export function formatAmount(amount) {
  const terms = [...amount]
    .filter(([, count]) => count)
    .sort(([a], [b]) => Number(a === 1) - Number(b === 1));
  const written = terms.map(([sides, count], index) => {
    const sign = count < 0 ? (index ? " − " : "−") : index ? " + " : "";
    return `${sign}${Math.abs(count)}${sides === 1 ? "" : `d${sides}`}`;
  });
  return written.join("") || "0";
}
