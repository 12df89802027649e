// The open character's stances and encounter, stored with their recent past so that undo outlasts a reload.
// An edit made in the tracker is a moment of that past too, so one button undoes both in order.
import { isSame } from "../rules/character.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {Encounter, Hand} from "../rules/encounter.js" */

/**
 * @typedef {object} Moment
 * @property {Encounter | null} encounter
 * @property {string} [basis] What the pools were when it started.
 * @property {string[]} stances
 * @property {string} said What brought it about.
 * @property {Edit} [edit] If an edit did.
 *
 * @typedef {{before: Partial<Character>, after: Partial<Character>}} Edit Only the parts that changed.
 *
 * @typedef {ReturnType<typeof createPlay>} Play
 */

const FORMAT = 1;
const MOST_MOMENTS = 50;

/** @type {Moment} */
const AT_REST = { encounter: null, stances: [], said: "" };

/** @type {(character: Partial<Character>, other: Partial<Character>) => Partial<Character>} */
const partsUnlike = (character, other) =>
  Object.fromEntries(
    Object.entries(character).filter(
      ([key, part]) => !isSame(part, other[/** @type {keyof Character} */ (key)]),
    ),
  );

/** @param {Moment[]} moments */
const textOf = (moments) => JSON.stringify({ format: FORMAT, moments: moments.slice(-MOST_MOMENTS) });

/** @param {Library} library */
export function createPlay(library) {
  /** @param {string} slug */
  const current = (slug) => library.catalog.maneuver(slug)?.slug ?? slug;

  /** @type {(hand: Hand) => Hand} */
  const renamed = (hand) => ({
    ...hand,
    class: library.catalog.adept(hand.class)?.slug ?? hand.class,
    maneuvers: hand.maneuvers.map(({ slug, status }) => ({ slug: current(slug), status })),
  });

  /** @returns {Moment[]} */
  function moments() {
    try {
      const stored = JSON.parse(library.play);
      if (stored.format !== FORMAT || !stored.moments.length) return [AT_REST];
      return stored.moments.map((/** @type {Moment} */ { encounter, stances, ...rest }) => ({
        ...rest,
        encounter: encounter && { ...encounter, hands: encounter.hands.map(renamed) },
        stances: stances.map(current),
      }));
    } catch {
      return [AT_REST];
    }
  }

  /** @param {(now: Moment) => Partial<Moment>} change */
  function withMoment(change) {
    const all = moments();
    const { edit: _, ...now } = all[all.length - 1];
    return textOf([...all, { ...now, ...change(now) }]);
  }

  /** It stops at an edit whose parts have since been changed elsewhere, so as not to wipe that out. */
  function canUndo() {
    const all = moments();
    return all.length > 1 && isSame(partsUnlike(all.at(-1)?.edit?.after ?? {}, library.character), {});
  }

  library.playAfter = (edited) =>
    withMoment(() => ({
      edit: { before: partsUnlike(library.character, edited), after: partsUnlike(edited, library.character) },
    }));

  return {
    now: () => moments().at(-1) ?? AT_REST,
    canUndo,
    /** @param {(now: Moment) => Partial<Moment>} change */
    act: (change) => library.update(() => ({ play: withMoment(change) })),
    undo() {
      if (!canUndo()) return;
      library.update(() => {
        if (!canUndo()) return {};
        const all = moments();
        const edit = all.pop()?.edit;
        return { character: edit && { ...library.character, ...edit.before }, play: textOf(all) };
      });
    },
  };
}
