// What each of a character's levels brings: its standing in each class, and its new slots.
import { enteredBy } from "./character.js";
import { standingIn, standings } from "./levels.js";

/** @import {Character} from "./character.js" */
/** @import {Standing} from "./levels.js" */
/** @import {Advancement, Settings} from "./types.js" */

/**
 * @typedef {object} Slot
 * @property {"maneuver" | "stance" | "swap"} kind
 * @property {string} class
 * @property {number} slot Which of the class's slots of that kind, from 1.
 *
 * @typedef {object} Level
 * @property {number} level The character level.
 * @property {string} class The class taken.
 * @property {Standing[]} standings
 * @property {Slot[]} slots
 */

/**
 * How many slots of each kind a class has given in all.
 * @param {Advancement} advancement
 * @param {Standing} standing
 */
function totals({ known, stances, swap }, { classLevel, initiatorLevel = 0 }) {
  const reached = swap?.by === "class" ? Math.min(classLevel, known.length) : initiatorLevel;
  /** @param {number[]} column */
  const most = (column) => Math.max(0, ...column.slice(0, classLevel));
  return {
    maneuver: most(known),
    stance: most(stances),
    swap: swap && reached >= swap.start ? Math.floor((reached - swap.start) / swap.every) + 1 : 0,
  };
}

/**
 * @param {Settings} settings
 * @param {Pick<Character, "levels" | "inputs">} character
 * @returns {Level[]}
 */
export function levelsOf(settings, { levels, inputs }) {
  /** @param {number} level */
  const enteredAt = (level) => {
    // Inputs are today's numbers. Ranks that took ten levels to earn must not lift the first level.
    const earned = Object.entries(inputs).map(([id, value]) => [id, Math.min(value, level)]);
    return enteredBy({ levels: levels.slice(0, level), inputs: Object.fromEntries(earned) });
  };
  return levels.map((taken, index) => {
    const now = standings(settings, enteredAt(index + 1));
    /** @type {Slot[]} */
    const slots = [];
    for (const standing of now) {
      const { adept } = standing;
      if (!adept?.advancement) continue;
      const before = totals(adept.advancement, standingIn(settings, enteredAt(index), adept));
      const after = totals(adept.advancement, standing);
      for (const kind of /** @type {const} */ (["maneuver", "stance", "swap"])) {
        for (let slot = before[kind] + 1; slot <= after[kind]; slot++)
          slots.push({ kind, class: adept.slug, slot });
      }
    }
    return { level: index + 1, class: taken, standings: now, slots };
  });
}

/**
 * The standing that limits a choice: its class's own, or for a feat the character's highest.
 * @param {Level} level
 * @param {{kind: string, class: string}} choice
 */
export const standingFor = ({ standings }, choice) =>
  (choice.kind !== "feat" && standings.find(({ adept }) => adept?.slug === choice.class)) ||
  standings.reduce((best, standing) => (standing.highestLevel > best.highestLevel ? standing : best));
