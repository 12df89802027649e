// The earliest level at which a single class can learn a maneuver, and a plan that gets there.

import { kindOf } from "./catalog.js";
import { blankCharacter } from "./character.js";
import { review } from "./legality.js";
import { accessObstacle, describeNeed, levelNeeded } from "./obstacles.js";
import { needsOf } from "./prerequisites.js";
import { isOpenAt, reachOf, waysOf } from "./reach.js";
import { searchWith } from "./route-search.js";
import { levelsOf } from "./slots.js";

/** @import {Catalog} from "./catalog.js" */
/** @import {Character, Choice} from "./character.js" */
/** @import {Move} from "./route-search.js" */
/** @import {Level} from "./slots.js" */
/** @import {AdeptClass, Maneuver} from "./types.js" */

/**
 * @typedef {object} Answer
 * @property {Character} [route] A plan whose last level learns the goal.
 * @property {boolean} certain False when the search gave up on a level before the route's last.
 */

const MOST_FEATS = 8;
const MOST_UNDECIDED = 6;

/**
 * Every level of the class's table.
 * @type {(catalog: Catalog, adept: AdeptClass) => Level[]}
 */
function careerOf({ settings }, { slug, advancement }) {
  const length = Math.max(advancement?.known.length ?? 0, advancement?.stances.length ?? 0);
  return levelsOf(settings, { levels: Array(length).fill(slug), inputs: {} });
}

/** @type {(level: Level, maneuver: Maneuver) => boolean} */
const opens = ({ standings }, maneuver) => (maneuver.level ?? 0) <= standings[0].highestLevel;

/**
 * Gives each move the earliest slot that can hold it.
 * @param {Move[]} moves
 * @param {Level[]} levels
 * @param {boolean} inOrder Whether no move may come at an earlier level than the one before it.
 * @returns {Character}
 */
function planOf(moves, levels, inOrder) {
  const adept = levels[0].class;
  const free = levels.flatMap((level) => level.slots.map((slot) => ({ slot, level })));
  let reached = 1;
  const choices = moves.map(
    /** @returns {Choice} */
    ({ maneuver, way, ends }) => {
      /** @param {Level} level */
      const fits = (level) => opens(level, maneuver) && (!inOrder || level.level >= reached);
      if (way.feat) {
        reached = levels.find((level) => fits(level) && level.level >= reached)?.level ?? levels.length;
        return { kind: "feat", class: adept, maneuver: maneuver.slug, feat: way.feat.id, level: reached };
      }
      const [{ slot, level }] = free.splice(
        free.findIndex((each) => each.slot.kind === way.kind && fits(each.level)),
        1,
      );
      reached = Math.max(reached, level.level);
      const replaces = moves.find(({ until }) => until === ends)?.maneuver.slug;
      return { ...slot, maneuver: maneuver.slug, ...(replaces && { replaces }) };
    },
  );
  return { ...blankCharacter(), levels: levels.map(() => adept), choices };
}

/**
 * Players expect the lowest maneuvers first, so that order is used wherever it is legal too.
 * @type {(catalog: Catalog, moves: Move[], levels: Level[]) => Character}
 */
function tidyPlan(catalog, moves, levels) {
  const lowestFirst = moves.slice(0, -1).sort((a, b) => (a.maneuver.level ?? 0) - (b.maneuver.level ?? 0));
  const plan = planOf([...lowestFirst, ...moves.slice(-1)], levels, false);
  return review(catalog, plan).broken.size ? planOf(moves, levels, true) : plan;
}

/**
 * @param {Catalog} catalog
 * @param {AdeptClass} adept
 * @param {Maneuver} goal
 * @param {number[]} allowances The numbers of feats to try, in turn.
 * @returns {Answer}
 */
function findPlan(catalog, adept, goal, allowances) {
  const levels = careerOf(catalog, adept);
  const ways = waysOf(adept, levels, allowances.some(Boolean) ? catalog.settings.feats : []);
  const chances = levels.filter(
    (level) => opens(level, goal) && ways.some((way) => isOpenAt(way, level.level) && way.teaches(goal)),
  );
  if (!chances.length) return { certain: true };
  const reach = reachOf(catalog, levels, ways, goal);
  const withoutSwaps = searchWith(
    ways.filter(({ kind }) => kind !== "swap"),
    reach,
  );
  const withSwaps = searchWith(ways, reach);
  let undecided = 0;
  for (const feats of allowances) {
    for (const { level } of chances) {
      let moves = withoutSwaps(goal, level, feats);
      if (!Array.isArray(moves)) moves = withSwaps(goal, level, feats);
      if (Array.isArray(moves))
        return { route: tidyPlan(catalog, moves, levels.slice(0, level)), certain: !undecided };
      if (moves === "undecided" && ++undecided === MOST_UNDECIDED) return { certain: false };
    }
  }
  return { certain: !undecided };
}

/**
 * The earliest route with no feats.
 * @type {(catalog: Catalog, adept: AdeptClass, goal: Maneuver) => Answer}
 */
export const routeTo = (catalog, adept, goal) => findPlan(catalog, adept, goal, [0]);

/**
 * Of the routes with the fewest feats, the earliest.
 * @type {typeof routeTo}
 */
export const routeByFeats = (catalog, adept, goal) =>
  findPlan(
    catalog,
    adept,
    goal,
    Array.from({ length: catalog.settings.feats.length && MOST_FEATS }, (_, index) => index + 1),
  );

/**
 * Why `routeTo` finds no route, or none at the level that opens the goal.
 * @type {(catalog: Catalog, adept: AdeptClass, goal: Maneuver, route: Character | undefined) => string}
 */
export function whyNotSooner(catalog, adept, goal, route) {
  const closed = accessObstacle(adept, goal);
  if (closed) {
    const subject = closed.endsWith("discipline") ? catalog.disciplines.get(goal.discipline)?.name : "It";
    return `${subject} is ${closed}.`;
  }
  const levels = careerOf(catalog, adept);
  const first = levels.find((level) => opens(level, goal))?.level;
  const needed = `It ${levelNeeded(catalog, goal)}`;
  if (!first) return `${needed}, which this class does not reach.`;
  const earliest = route?.levels.length ?? Infinity;
  if (earliest === first) return first > 1 ? `${needed}.` : "";

  const kind = kindOf(goal);
  const slots = waysOf(adept, levels, []).flatMap((way) => (way.teaches(goal) ? way.levels : []));
  if (slots.some((level) => level >= first && level < earliest)) {
    const needs = needsOf(goal)
      .map((need) => describeNeed(catalog, need))
      .join(" and ");
    return `It needs ${needs || "a maneuver to swap for it"}, which this class cannot have in time for ${route ? "an earlier" : "any"} ${kind} slot.`;
  }
  if (!slots.length) return `This class has no ${kind} slot.`;
  if (!route) return `${needed}, and the last ${kind} slot is at level ${Math.max(...slots)}.`;
  const gap = earliest - 1 > first ? `between levels ${first} and ${earliest - 1}` : `at level ${first}`;
  return `${needed}, and no ${kind} slot falls ${gap}.`;
}
