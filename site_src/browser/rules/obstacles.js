// Why a maneuver cannot be learned at one moment, in a player's words.

import { kindOf } from "./catalog.js";
import { marksOf, needsOf } from "./prerequisites.js";
import { standingFor } from "./slots.js";
import { counted } from "./words.js";
/** @import {Catalog} from "./catalog.js" */
/** @import {Choice} from "./character.js" */
/** @import {Need} from "./prerequisites.js" */
/** @import {Level} from "./slots.js" */
/** @import {AdeptClass, Maneuver} from "./types.js" */

/** @typedef {Map<string, {maneuver: Maneuver, choice: Choice}>} Known By slug, with the choice that taught it. */

export const GONE = "is no longer in this ruleset";

/** @param {string} noun */
const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * @param {Catalog} catalog
 * @param {Need} need
 */
export function describeNeed(catalog, { count, discipline = "", type, maneuver }) {
  if (maneuver) return catalog.nameOf(maneuver);
  return counted(count, `${catalog.disciplines.get(discipline)?.name ?? ""} ${type || "maneuver"}`.trim());
}

/**
 * @param {AdeptClass} adept
 * @param {Maneuver} maneuver
 */
export function accessObstacle(adept, maneuver) {
  if (maneuver.classes.includes(adept.slug)) return "";
  const closed = maneuver.discipline && !adept.disciplines.includes(maneuver.discipline);
  return `not ${withArticle(adept.name.toLowerCase())} ${closed ? "discipline" : kindOf(maneuver)}`;
}

/**
 * @param {Catalog} catalog
 * @param {Maneuver} maneuver
 */
export function levelNeeded({ settings }, maneuver) {
  const opens = settings.highest_level === null && settings.level_table[(maneuver.level ?? 0) - 1];
  return opens ? `needs initiator level ${opens}` : `needs maneuver level ${maneuver.level} to be open`;
}

/** @type {(catalog: Catalog, choice: Choice) => string} */
export function lostSlot(catalog, choice) {
  if (choice.level) return `needs character level ${choice.level}`;
  return `your levels no longer give this ${catalog.adept(choice.class)?.name.toLowerCase() ?? choice.class} slot`;
}

/**
 * Whether a swap by this class may give it up.
 * @param {{maneuver: Maneuver, choice: Choice}} learned
 * @param {string} adept
 */
export const isSwappable = ({ choice }, adept) =>
  choice.class === adept && (choice.kind === "maneuver" || choice.kind === "swap");

/**
 * @param {Catalog} catalog
 * @param {Choice} choice
 * @param {Known} known
 */
function slotObstacle(catalog, choice, known) {
  if (choice.kind === "swap") {
    const old = known.get(choice.replaces ?? "");
    const name = catalog.nameOf(choice.replaces ?? "");
    if (!old) return `replaces ${name}, which you don't know by then`;
    return isSwappable(old, choice.class) ? "" : `replaces ${name}, which this class cannot swap`;
  }
  if (choice.kind !== "feat") return "";
  const feat = catalog.feat(choice.feat);
  if (!feat) return `its feat ${GONE}`;
  const taken = [...known.values()].filter((learned) => learned.choice.feat === feat.id).length;
  return taken < (feat.limit ?? Infinity) ? "" : `${feat.name} can be taken only ${counted(taken, "time")}`;
}

/**
 * Whether a choice's slot takes a maneuver or a stance.
 * @param {Catalog} catalog
 * @param {Choice} choice
 */
export const kindTaught = (catalog, choice) =>
  catalog.feat(choice.feat)?.teaches ?? (choice.kind === "stance" ? "stance" : "maneuver");

/**
 * Makes the judge of one slot at one moment. It gives a maneuver's obstacles, none when it is legal.
 * @param {Catalog} catalog
 * @param {Level} level
 * @param {Choice} choice
 * @param {Known} known
 * @returns {(maneuver: Maneuver | undefined) => string[]}
 */
export function judgeAt(catalog, level, choice, known) {
  const blocked = slotObstacle(catalog, choice, known);
  const kind = kindTaught(catalog, choice);
  const feat = catalog.feat(choice.feat);
  const { adept, highestLevel } = standingFor(level, choice);
  /** @type {Map<string, number>} */
  const tally = new Map();
  for (const [slug, { maneuver }] of known) {
    if (slug === choice.replaces) continue;
    for (const mark of marksOf(maneuver)) tally.set(mark, (tally.get(mark) ?? 0) + 1);
  }
  return (maneuver) => {
    if (!maneuver) return [GONE];
    if (blocked) return [blocked];
    if (kindOf(maneuver) !== kind) return [`not a ${kind}`];
    if (known.has(maneuver.slug)) return ["already known"];
    const closed = !feat && adept && accessObstacle(adept, maneuver);
    if (closed) return [closed];
    const obstacles = (maneuver.level ?? 0) > highestLevel ? [levelNeeded(catalog, maneuver)] : [];
    for (const need of needsOf(maneuver, feat)) {
      const have = tally.get(need.mark) ?? 0;
      if (have >= need.count) continue;
      obstacles.push(`needs ${describeNeed(catalog, need)}${need.maneuver ? "" : `, you know ${have}`}`);
    }
    return obstacles;
  };
}
