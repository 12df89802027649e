// The numbers that the reader chose to see on this ruleset's pages.
import { rulesetId, storageKey } from "./place.js";

/** @import {Entered} from "../rules/levels.js" */
/**
 * @typedef {object} Numbers
 * @property {Entered} entered
 * @property {{id: string, name: string, known: Record<string, string>}} [character] Present when they
 *   come from a character. `known` gives, by maneuver slug, the slug of the class that knows
 *   it, which is empty when there is no adept class.
 */

const FORMAT = 1;
const key = storageKey(`numbers:${rulesetId}`);

// On the window, so that a page's several bundles agree.
const page = /** @type {{bladebookNumbers?: Numbers}} */ (window);

/** @type {(numbers: Numbers) => string} */
const textOf = (numbers) => JSON.stringify({ format: FORMAT, ...numbers });

/** @type {(getText: () => string | null) => Numbers | undefined} */
function readNumbers(getText) {
  try {
    const numbers = JSON.parse(getText() ?? "null");
    return numbers?.format === FORMAT && Object.values(numbers.entered).every(Number.isInteger)
      ? numbers
      : undefined;
  } catch {
    return undefined;
  }
}

export const storedNumbers = () => readNumbers(() => localStorage.getItem(key));

/** What this page shows whatever is stored, if it is about one character. */
export const pinnedNumbers = () => page.bladebookNumbers;

/** @param {Numbers | undefined} numbers */
export function pinNumbers(numbers) {
  page.bladebookNumbers = numbers;
}

/**
 * The fragment that hands them to another page.
 * @param {Numbers} numbers
 */
export const numbersFragment = (numbers) => `#${new URLSearchParams({ numbers: textOf(numbers) })}`;

export const linkedNumbers = () =>
  readNumbers(() => new URLSearchParams(location.hash.slice(1)).get("numbers"));

/**
 * @param {Numbers | undefined} numbers Undefined clears them.
 * @returns {boolean} False when the browser's storage is full or blocked.
 */
export function storeNumbers(numbers) {
  try {
    if (numbers) localStorage.setItem(key, textOf(numbers));
    else localStorage.removeItem(key);
  } catch {
    return false;
  }
  dispatchEvent(new StorageEvent("storage", { key }));
  return true;
}

/** @param {() => void} listener Called when they change, in this tab or another. */
export function onNumbersChange(listener) {
  addEventListener("storage", (event) => (event.key === key || event.key === null) && listener());
  addEventListener("pageshow", (event) => event.persisted && listener());
}
