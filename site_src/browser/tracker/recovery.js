// Works out how many maneuvers a recovery method restores, asking for any number that it lacks.
import { setInput } from "../characters/summary.js";
import { enteredBy } from "../rules/character.js";
import { evaluateNumber } from "../rules/formula.js";
import { standingIn } from "../rules/levels.js";
import { find } from "../site/dom.js";

/** @import {Library} from "../characters/library.js" */
/** @import {AdeptClass, Input, Tree} from "../rules/types.js" */

/**
 * @param {Input} input
 * @returns {Promise<number | undefined>} Undefined when the player declines.
 */
function ask({ label, min, max }) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#ask"));
  const box = Object.assign(/** @type {HTMLInputElement} */ (find("input", dialog)), { min, max, value: "" });
  find("#ask-label").textContent = label;
  dialog.returnValue = "";
  dialog.showModal();
  box.focus();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? box.valueAsNumber : undefined);
  });
}

/**
 * @param {Library} library
 * @param {AdeptClass} adept
 * @param {Tree} formula
 * @returns {Promise<number | undefined>}
 */
export async function amountRecovered(library, adept, formula) {
  const { settings } = library.catalog;
  const entered = enteredBy(library.character);
  /** @param {Input[]} supposed */
  const amountWith = (supposed) => {
    const guesses = Object.fromEntries(supposed.map(({ id }) => [id, 1]));
    return evaluateNumber(formula, standingIn(settings, { ...guesses, ...entered }, adept).scope);
  };
  const amount = amountWith([]);
  if (amount !== undefined) return amount;
  const unknown = settings.inputs.filter(({ id, optional }) => optional && !Object.hasOwn(entered, id));
  // Where either of two would do, the earlier is asked for.
  const [lacking] = unknown.reduceRight((needed, input) => {
    const others = needed.filter((other) => other !== input);
    return amountWith(others) === undefined ? needed : others;
  }, unknown);
  const value = lacking && (await ask(lacking));
  if (!lacking || value === undefined) return undefined;
  setInput(library, lacking.id, value);
  return amountRecovered(library, adept, formula);
}
