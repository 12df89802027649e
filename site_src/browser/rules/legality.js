// Plays a plan through level by level, to find what the character knows and which choices are broken.

import { kindOf } from "./catalog.js";
import { placeOf } from "./character.js";
import { GONE, isSwappable, judgeAt, kindTaught, lostSlot } from "./obstacles.js";
import { levelsOf } from "./slots.js";
/** @import {Catalog} from "./catalog.js" */
/** @import {Character, Choice} from "./character.js" */
/** @import {Known} from "./obstacles.js" */
/** @import {Level} from "./slots.js" */
/** @import {Maneuver} from "./types.js" */

/**
 * @typedef {object} Step A level, played through.
 * @property {Level} level
 * @property {Choice[]} choices
 * @property {Known} before
 *
 * @typedef {object} Review
 * @property {Step[]} steps
 * @property {Known} known At the end. A broken choice teaches nothing.
 * @property {Map<Choice, string[]>} broken With its obstacles.
 * @property {Choice[]} unplaced Those that are ticked, or whose slot the character does not have.
 *
 * @typedef {object} Outcome
 * @property {Known[]} moments What is known just before each swap, and then at the level's end.
 * @property {Choice[]} learned In order.
 */

/**
 * Finds the order of one level's choices that works best. Only a swap can spoil another choice, so
 * everything else is learned as soon as it can be, and only the order of swaps is searched.
 * @param {Catalog} catalog
 * @param {Level} level
 * @param {Choice[]} choices
 * @param {Known} before
 * @returns {Outcome}
 */
export function workOut(catalog, level, choices, before) {
  const known = new Map(before);
  /** @param {Choice} choice */
  const isLegal = (choice) =>
    !judgeAt(catalog, level, choice, known)(catalog.maneuver(choice.maneuver)).length;
  /** @type {(into: Known, choice: Choice) => Known} */
  const learn = (into, choice) => {
    const maneuver = /** @type {Maneuver} */ (catalog.maneuver(choice.maneuver));
    into.delete(choice.replaces ?? "");
    return into.set(maneuver.slug, { maneuver, choice });
  };

  /** @type {Choice[]} */
  const learned = [];
  const waiting = () => choices.filter((choice) => !learned.includes(choice));
  for (;;) {
    const next = waiting().find((choice) => choice.kind !== "swap" && isLegal(choice));
    if (!next) break;
    learn(known, next);
    learned.push(next);
  }

  let best = { moments: [known], learned };
  for (const swap of waiting().filter(isLegal)) {
    const others = waiting().filter((choice) => choice !== swap);
    const rest = workOut(catalog, level, others, learn(new Map(known), swap));
    const outcome = { moments: [known, ...rest.moments], learned: [...learned, swap, ...rest.learned] };
    if (outcome.learned.length > best.learned.length) best = outcome;
    if (best.learned.length === choices.length) break;
  }
  return best;
}

/**
 * @param {Catalog} catalog
 * @param {Character} character
 * @returns {Review}
 */
export function review(catalog, character) {
  const byPlace = new Map(character.choices.map((choice) => [placeOf(choice), choice]));
  const unplaced = new Set(character.choices);
  /** @type {Review["broken"]} */
  const broken = new Map();
  /** @type {Known} */
  let known = new Map();

  const steps = levelsOf(catalog.settings, character).map((level) => {
    const choices = [
      ...level.slots.flatMap((slot) => byPlace.get(placeOf({ ...slot, maneuver: "" })) ?? []),
      ...character.choices.filter((choice) => choice.level === level.level),
    ];
    const before = known;
    const { moments, learned } = workOut(catalog, level, choices, before);
    known = moments[moments.length - 1];
    for (const choice of choices) {
      unplaced.delete(choice);
      if (learned.includes(choice)) continue;
      broken.set(choice, judgeAt(catalog, level, choice, known)(catalog.maneuver(choice.maneuver)));
    }
    return { level, choices, before };
  });

  for (const choice of unplaced) {
    const maneuver = catalog.maneuver(choice.maneuver);
    if (!maneuver) broken.set(choice, [GONE]);
    else if (choice.kind !== "ticked") broken.set(choice, [lostSlot(catalog, choice)]);
    else if (!known.has(maneuver.slug)) known.set(maneuver.slug, { maneuver, choice });
  }
  return { steps, known, broken, unplaced: [...unplaced] };
}

/**
 * The moments of a level at which one more choice could be made.
 * @param {Catalog} catalog
 * @param {Step} step
 * @param {Choice} choice Any choice now in its place is set aside.
 */
function momentsFor(catalog, { level, choices, before }, choice) {
  const others = choices.filter((other) => placeOf(other) !== placeOf(choice));
  return workOut(catalog, level, others, before).moments;
}

/**
 * Every maneuver of the kind that a slot takes, with its obstacles.
 * @param {Catalog} catalog
 * @param {Step} step
 * @param {Choice} choice The slot, with its feat or what it replaces.
 */
export function optionsFor(catalog, step, choice) {
  const moments = momentsFor(catalog, step, choice);
  const [atEnd, ...earlier] = moments.map((known) => judgeAt(catalog, step.level, choice, known)).reverse();
  const known = moments[moments.length - 1];
  const kind = kindTaught(catalog, choice);
  return catalog.maneuvers
    .filter((maneuver) => kindOf(maneuver) === kind)
    .map((maneuver) => {
      const fitsEarlier = !known.has(maneuver.slug) && earlier.some((judge) => !judge(maneuver).length);
      return { maneuver, obstacles: fitsEarlier ? [] : atEnd(maneuver) };
    });
}

/**
 * What a swap could give up.
 * @param {Catalog} catalog
 * @param {Step} step
 * @param {Choice} swap
 */
export function swappable(catalog, step, swap) {
  const known = [...(momentsFor(catalog, step, swap).at(-1)?.values() ?? [])];
  return known.filter((learned) => isSwappable(learned, swap.class)).map(({ maneuver }) => maneuver);
}
