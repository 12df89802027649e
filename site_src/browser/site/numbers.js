// The numbers that the reader chose to see on this ruleset's pages.
import { rulesetId, storageKey } from "./place.js";

/** @import {Entered} from "../rules/levels.js" */
/**
 * @typedef {object} Numbers
 * @property {Entered} entered
 * @property {{id: string, name: string, known: Record<string, string>}} [character] Present when they
 *   come from the active character. `known` gives, by maneuver slug, the slug of the class that knows
 *   it, which is empty when there is no adept class.
 */

const FORMAT = 1;
const key = storageKey(`numbers:${rulesetId}`);

/** @returns {Numbers | undefined} */
export function storedNumbers() {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    return stored?.format === FORMAT && Object.values(stored.entered).every(Number.isInteger)
      ? stored
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Numbers | undefined} numbers Undefined clears them.
 * @returns {boolean} False when the browser's storage is full or blocked.
 */
export function storeNumbers(numbers) {
  try {
    if (numbers) localStorage.setItem(key, JSON.stringify({ format: FORMAT, ...numbers }));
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
