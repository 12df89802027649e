// How a plan's choices and empty slots read as rows.

import { conditionsNote, describe } from "../characters/rows.js";
import { placeOf } from "../rules/character.js";
import { poolFor } from "../rules/pools.js";
import { capitalized, dotted } from "../rules/words.js";
/** @import {Row} from "../characters/rows.js" */
/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Choice} from "../rules/character.js" */
/** @import {Step} from "../rules/legality.js" */
/** @import {Pool} from "../rules/pools.js" */

/**
 * A level's slots, each with its choice or else no maneuver, and then its feats.
 * @param {Step} step
 * @returns {Choice[]}
 */
export function slotsOf({ level, choices }) {
  const slots = level.slots.map((slot) => {
    const empty = { ...slot, maneuver: "" };
    return choices.find((choice) => placeOf(choice) === placeOf(empty)) ?? empty;
  });
  return [...slots, ...choices.filter(({ kind }) => kind === "feat")];
}

/**
 * A swap may always be passed up.
 * @param {Choice} choice
 */
export const isUnfilled = (choice) => !choice.maneuver && choice.kind !== "swap";

/**
 * Whose choice it is, where neither its level nor the character makes that plain.
 * @type {(catalog: Catalog, choice: Choice, pools: Pool[]) => string | undefined}
 */
function ownerOf(catalog, choice, pools) {
  if (pools.length < 2 || choice.kind === "maneuver" || choice.kind === "stance") return undefined;
  if (choice.kind === "swap") return catalog.classNames.get(choice.class);
  return `${catalog.classNames.get(poolFor(pools, choice.class).class)} pool`;
}

/**
 * @param {Catalog} catalog
 * @param {Choice} choice
 * @param {Pool[]} [pools]
 * @param {string[]} [obstacles]
 * @returns {Row}
 */
export function rowFor(catalog, choice, pools = [], obstacles) {
  const key = placeOf(choice);
  if (!choice.maneuver) {
    const about = choice.kind === "swap" ? dotted([catalog.classNames.get(choice.class), "optional"]) : "";
    return {
      key,
      name: choice.kind === "swap" ? "Swap a maneuver" : `Choose a ${choice.kind}`,
      about,
      look: "empty",
    };
  }
  const row = describe(catalog, choice.maneuver);
  const source = choice.replaces
    ? `replaces ${catalog.nameOf(choice.replaces)}`
    : (catalog.feat(choice.feat)?.name ?? choice.feat);
  return {
    ...row,
    key,
    about: dotted([row.about, ownerOf(catalog, choice, pools), source]),
    note: obstacles ? capitalized(obstacles.join("; ")) : conditionsNote(catalog.maneuver(choice.maneuver)),
    look: obstacles ? "broken" : "",
  };
}
