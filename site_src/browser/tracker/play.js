// The open character's stances and encounter, stored with their recent past so that undo outlasts a reload.
import { playKey, read, write } from "../characters/storage.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {Encounter, Hand} from "../rules/encounter.js" */

/**
 * @typedef {object} Moment
 * @property {Encounter | null} encounter
 * @property {string[]} stances
 * @property {string} said What brought it about.
 *
 * @typedef {ReturnType<typeof createPlay>} Play
 */

const FORMAT = 1;
const MOST_MOMENTS = 50;

/** @type {Moment} */
const AT_REST = { encounter: null, stances: [], said: "" };

/** @param {Library} library */
export function createPlay(library) {
  /** @type {Character | undefined} The character's last edit before the last move of play. */
  let editBefore;
  // Readying and ticking edit the character, and one button undoes whichever came last.
  const isEditLatest = () => library.past.length > 0 && library.past.at(-1) !== editBefore;

  /** @param {string} slug */
  const current = (slug) => library.catalog.maneuver(slug)?.slug ?? slug;

  /** @type {(hand: Hand) => Hand} */
  const renamed = (hand) => ({
    ...hand,
    class: library.catalog.adept(hand.class)?.slug ?? hand.class,
    maneuvers: hand.maneuvers.map(({ slug, status }) => ({ slug: current(slug), status })),
  });

  /** @returns {Moment[]} Read afresh each time, since another tab may have played on. */
  function moments() {
    try {
      const stored = JSON.parse(read(playKey(library.id)));
      if (stored.format !== FORMAT || !stored.moments.length) return [AT_REST];
      return stored.moments.map((/** @type {Moment} */ { encounter, stances, said }) => ({
        encounter: encounter && { ...encounter, hands: encounter.hands.map(renamed) },
        stances: stances.map(current),
        said,
      }));
    } catch {
      return [AT_REST];
    }
  }

  /** @param {Moment[]} all */
  function store(all) {
    library.keep();
    write(playKey(library.id), JSON.stringify({ format: FORMAT, moments: all.slice(-MOST_MOMENTS) }));
    library.activate();
    library.dispatchEvent(new Event("change"));
  }

  return {
    now: () => moments().at(-1) ?? AT_REST,
    canUndo: () => library.past.length > 0 || moments().length > 1,
    /** @param {(now: Moment) => Partial<Moment>} change */
    act(change) {
      const all = moments();
      const now = all[all.length - 1];
      editBefore = library.past.at(-1);
      store([...all, { ...now, ...change(now) }]);
    },
    undo() {
      if (isEditLatest() || moments().length < 2) library.undo();
      else store(moments().slice(0, -1));
    },
  };
}
