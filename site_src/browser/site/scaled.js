// Shows the reader's own number beside each formula, and says whose numbers they are.
import { evaluate, formatAmount } from "../rules/formula.js";
import { standings } from "../rules/levels.js";
import { loadSettings } from "./data.js";
import { announce, find, findAll, stamp } from "./dom.js";
import { onNumbersChange, pinnedNumbers, storedNumbers, storeNumbers } from "./numbers.js";
import { rulesetRoot, urlOf } from "./place.js";

/** @import {Standing} from "../rules/levels.js" */
/**
 * @typedef {object} Reader
 * @property {Standing[]} standings Empty when the numbers name a class or an input that has gone.
 * @property {Map<string, string>} known The class that knows each of the character's maneuvers.
 * @property {string} description
 * @property {string} address Where the numbers can be changed.
 */

const shownNumbers = () => pinnedNumbers() ?? storedNumbers();

/** @returns {Promise<Reader | undefined>} Undefined, with nothing loaded, when there are no numbers. */
export async function loadReader() {
  // `loadSettings` tells the reader of a failure, and the formulas' words still stand.
  const settings = shownNumbers() && (await loadSettings().catch(() => undefined));
  const numbers = shownNumbers();
  if (!settings || !numbers) return undefined;
  const { entered, character } = numbers;
  const boxes = [...settings.classes.map(({ slug, name }) => ({ id: slug, name })), ...settings.inputs];
  const given = boxes.filter(({ id }) => Object.hasOwn(entered, id));
  const fits = given.length === Object.keys(entered).length;
  const list = given.map((box) =>
    "checkbox" in box && box.checkbox ? box.name : `${box.name} ${entered[box.id]}`,
  );
  const query = new URLSearchParams(Object.entries(entered).map(([id, value]) => [id, `${value}`]));
  return {
    standings: fits ? standings(settings, entered) : [],
    known: new Map(Object.entries(character?.known ?? {})),
    description: fits
      ? [character?.name, list.join(", ") || "no levels"].filter(Boolean).join(": ")
      : "out of date, so none is shown",
    address: urlOf(rulesetRoot + (character ? "planner.html" : `calculator.html?${query}`)),
  };
}

/**
 * The reader's classes that a page speaks of. A feat can bring any class a maneuver, so one that none
 * of them has speaks of them all.
 * @param {Reader} reader
 * @param {string[] | undefined} classes Undefined for a page that is about no class in particular.
 * @param {string} [maneuverSlug]
 */
export function standingsFor({ standings, known }, classes, maneuverSlug) {
  const knowing = standings.filter(({ adept }) => adept && adept.slug === known.get(maneuverSlug ?? ""));
  const having = standings.filter(({ adept }) => !classes || (adept && classes.includes(adept.slug)));
  return knowing.length ? knowing : having.length || !maneuverSlug ? having : standings;
}

/**
 * Calling it again brings the numbers up to date.
 * @param {HTMLElement} element An entry, a part of one, or something that holds several.
 * @param {string} [maneuverSlug] For a part that has left its entry.
 */
export async function showScaledValues(element, maneuverSlug) {
  const formulas = findAll("[data-formula]", element);
  const reader = formulas.length ? await loadReader() : undefined;
  for (const old of findAll(".scaled", element)) old.remove();
  if (!reader) return undefined;
  for (const formula of formulas) {
    const tree = JSON.parse(formula.dataset.formula ?? "");
    /** @param {Standing} standing */
    const result = ({ scope }) => {
      const amount = evaluate(tree, scope);
      return amount && formatAmount(amount);
    };
    const entry = /** @type {HTMLElement | null} */ (formula.closest("[data-classes], [data-maneuver]"))
      ?.dataset;
    const differs = new Set(reader.standings.map(result)).size > 1;
    const results = standingsFor(reader, entry?.classes?.split(" "), entry?.maneuver ?? maneuverSlug)
      .filter(result)
      .map((standing) => (differs ? `${standing.adept?.name}: ${result(standing)}` : result(standing)));
    if (results.length) formula.after(stamp("_scaled", { value: [...new Set(results)].join("; ") }));
  }
  return reader;
}

/**
 * Puts the line that says whose numbers are shown after `place`, or with no reader takes it away.
 * @param {Element} place
 * @param {Reader | undefined} reader
 */
export function showWhoseNumbers(place, reader) {
  document.querySelector("main .whose")?.remove();
  if (!reader) return;
  const line = stamp("_whose", { numbers: reader.description });
  find("a", line).setAttribute("href", reader.address);
  find("button", line).onclick = () => storeNumbers(undefined) && announce("Your numbers are cleared.");
  // Both controls act on the stored numbers.
  if (pinnedNumbers()) for (const control of findAll("a, button", line)) control.remove();
  place.after(line);
}

/** @param {HTMLElement} text A page's own text. */
export function keepScaled(text) {
  const show = async () => showWhoseNumbers(text, await showScaledValues(text));
  onNumbersChange(show);
  show();
}
