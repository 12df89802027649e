// The ways in which one class learns, and a hopeful estimate of what it can know by each level.
import { kindOf } from "./catalog.js";
import { marksOf, needsOf } from "./prerequisites.js";
/** @import {Catalog} from "./catalog.js" */
/** @import {Level} from "./slots.js" */
/** @import {AdeptClass, Feat, Maneuver} from "./types.js" */

/**
 * @typedef {object} Way One kind of slot, or one feat.
 * @property {"maneuver" | "stance" | "swap" | "feat"} kind
 * @property {Feat} [feat]
 * @property {number[]} levels The level of each slot, in order. A feat has none, and fits any level.
 * @property {(maneuver: Maneuver) => boolean} teaches
 *
 * @typedef {object} Prospect A maneuver that a route might use.
 * @property {Maneuver} maneuver
 * @property {number} from No route learns it before this level.
 *
 * @typedef {object} Reach
 * @property {Prospect[]} all
 * @property {Map<string, Prospect[]>} byMark
 */

/**
 * @param {AdeptClass} adept
 * @param {Level[]} levels
 * @param {Feat[]} feats
 * @returns {Way[]} In the order that a route prefers them.
 */
export function waysOf(adept, levels, feats) {
  /** @type {(kind: Way["kind"], taught: string) => Way} */
  const slots = (kind, taught) => ({
    kind,
    levels: levels.flatMap(({ level, slots }) => slots.filter((slot) => slot.kind === kind).map(() => level)),
    teaches: (maneuver) => kindOf(maneuver) === taught && maneuver.classes.includes(adept.slug),
  });
  /** @type {(feat: Feat) => Way} */
  const byFeat = (feat) => ({
    kind: "feat",
    feat,
    levels: [],
    teaches: (maneuver) => kindOf(maneuver) === feat.teaches,
  });
  return [
    slots("maneuver", "maneuver"),
    slots("stance", "stance"),
    ...feats.map(byFeat),
    slots("swap", "maneuver"),
  ];
}

/** @type {(way: Way, level: number) => boolean} */
export const isOpenAt = (way, level) => way.kind === "feat" || way.levels.includes(level);

/**
 * Pretends that a slot holds any number of maneuvers, so what it leaves out is surely out of reach.
 * @param {Catalog} catalog
 * @param {Level[]} levels
 * @param {Way[]} ways
 * @param {Maneuver} goal Left out, since it cannot lead to itself.
 * @returns {Reach}
 */
export function reachOf(catalog, levels, ways, goal) {
  /** @type {Reach} */
  const { all, byMark } = { all: [], byMark: new Map() };
  let waiting = catalog.maneuvers.filter(
    (maneuver) => maneuver !== goal && ways.some((way) => way.teaches(maneuver)),
  );
  for (const { level, standings } of levels) {
    const open = ways.filter((way) => isOpenAt(way, level));
    /** @param {Maneuver} maneuver */
    const isLearnable = (maneuver) =>
      (maneuver.level ?? 0) <= standings[0].highestLevel &&
      open.some(
        (way) =>
          way.teaches(maneuver) &&
          needsOf(maneuver, way.feat).every(({ mark, count }) => (byMark.get(mark)?.length ?? 0) >= count),
      );
    for (let before = -1; before < all.length; ) {
      before = all.length;
      waiting = waiting.filter((maneuver) => {
        if (!isLearnable(maneuver)) return true;
        const prospect = { maneuver, from: level };
        all.push(prospect);
        for (const mark of marksOf(maneuver))
          byMark.get(mark)?.push(prospect) ?? byMark.set(mark, [prospect]);
        return false;
      });
    }
  }
  return { all, byMark };
}
