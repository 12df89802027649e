// What the tracker shows for each pool and for stances, and what a tap on each row does.

import { describe } from "../characters/rows.js";
import { recover, slugsThatAre, toggleStance, usableStatus, use } from "../rules/encounter.js";
import { GONE } from "../rules/obstacles.js";
import { stanceLimit } from "../rules/pools.js";
import { capitalized, counted, dotted } from "../rules/words.js";
import { amountRecovered } from "./recovery.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Row} from "../characters/rows.js" */
/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Hand} from "../rules/encounter.js" */
/** @import {Pool} from "../rules/pools.js" */
/** @import {Play} from "./play.js" */

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {string} status
 * @property {(Row & {target: string})[]} rows
 * @property {{key: string, label: string, note: string, disabled: boolean, pressed?: boolean}[]} methods
 * @property {(target: string) => void} tap
 * @property {(method: number) => void} [recover]
 */

/** @type {(catalog: Catalog, slug: string) => Row & {target: string}} */
function rowOf(catalog, slug) {
  const maneuver = catalog.maneuver(slug);
  const about = maneuver ? dotted([capitalized(maneuver.type), maneuver.action]) : `This maneuver ${GONE}`;
  return { ...describe(catalog, slug), key: `play:${slug}`, target: slug, about };
}

/** @type {(catalog: Catalog, adept: string) => string} */
const titleOf = (catalog, adept) => catalog.classNames.get(adept) ?? "Maneuvers";

/**
 * What stands in the way of starting, or nothing.
 * @param {Pool} pool
 */
export function readyingPrompt({ readied, allowed }) {
  const short = allowed - readied.length;
  return short > 0 ? `ready ${short} more` : short < 0 ? `put back ${-short}` : "";
}

/**
 * What the player must pick before the turn can end, or nothing.
 * @param {Hand} hand
 */
export function pickingPrompt({ picking }) {
  if (!picking) return "";
  return `tap ${counted(picking.count, "maneuver")} to ${picking.from === "withheld" ? "be granted" : "recover"}`;
}

/** @type {(library: Library, pool: Pool) => Section} */
export function readyingSection(library, pool) {
  const { catalog } = library;
  const isFixed = pool.allowed === pool.maneuvers.length;
  return {
    id: `pool:${pool.class}`,
    title: titleOf(catalog, pool.class),
    status: `${pool.readied.length} of ${pool.allowed} readied`,
    rows: pool.maneuvers.map(({ slug, summary }) => ({
      ...rowOf(catalog, slug),
      summary,
      pressed: pool.readied.includes(slug),
      disabled: isFixed,
    })),
    methods: [],
    tap: (slug) =>
      library.edit((character) => {
        const own = pool.maneuvers.map((maneuver) => maneuver.slug);
        const others = character.readied.filter((each) => !own.includes(each));
        const chosen = own.filter((each) => pool.readied.includes(each) !== (each === slug));
        return { ...character, readied: [...others, ...chosen] };
      }),
  };
}

/** @type {(library: Library, play: Play, hand: Hand) => Section} */
export function fightingSection(library, play, hand) {
  const { catalog } = library;
  const adept = catalog.adept(hand.class);
  const methods = adept?.advancement?.recovery ?? [];
  const available = slugsThatAre(hand, "available").length;

  /** @type {(said: string, change: (hand: Hand) => Hand) => void} */
  const act = (said, change) =>
    play.act(({ encounter }) => ({
      said,
      encounter: encounter && {
        ...encounter,
        hands: encounter.hands.map((each) => (each.class === hand.class ? change(each) : each)),
      },
    }));

  return {
    id: `pool:${hand.class}`,
    title: titleOf(catalog, hand.class),
    status: capitalized(pickingPrompt(hand)) || `${available} of ${hand.maneuvers.length} available`,
    rows: hand.maneuvers.map(({ slug, status }) => {
      const isUsable = status === usableStatus(hand);
      const isWanted = isUsable && hand.picking;
      const badges = isWanted
        ? { available: "", expended: "Recover", withheld: "Choose" }
        : { available: hand.granted ? "Granted" : "Ready", expended: "Expended", withheld: "Withheld" };
      return {
        ...rowOf(catalog, slug),
        badge: badges[status],
        disabled: !isUsable,
        look: isWanted ? "wanted" : status,
      };
    }),
    methods: methods.map(({ label, note, recover: amount }, index) => ({
      key: `recover:${hand.class}:${index}`,
      label:
        amount === "redraw"
          ? label
          : `Recover${amount === "all" || typeof amount === "number" ? ` ${amount}` : ""}: ${label}`,
      note: amount === "redraw" && hand.redraw ? "It arrives when you end the turn." : note,
      disabled: !!hand.picking || (amount !== "redraw" && !slugsThatAre(hand, "expended").length),
      pressed: amount === "redraw" ? hand.redraw : undefined,
    })),
    tap(slug) {
      const verb = !hand.picking ? "Initiated" : hand.picking.from === "withheld" ? "Chose" : "Recovered";
      act(`${verb} ${catalog.nameOf(slug)}.`, (hand) => use(hand, slug));
    },
    async recover(index) {
      const { label, recover: method } = methods[index];
      const amount =
        typeof method === "string" ? method : adept && (await amountRecovered(library, adept, method));
      if (amount !== undefined) act(`${label}.`, (hand) => recover(hand, amount));
    },
  };
}

/** @type {(library: Library, play: Play, stances: string[]) => Section} */
export function stanceSection({ catalog, pools }, play, stances) {
  const known = pools.flatMap((pool) => pool.stances.map(({ slug }) => slug));
  const limit = stanceLimit(pools);
  const held = stances.filter((slug) => known.includes(slug)).slice(-limit);
  return {
    id: "stances",
    title: "Stances",
    status: limit > 1 ? "Hold up to two" : "Hold one",
    rows: known.map((slug) => {
      const pressed = held.includes(slug);
      return {
        ...rowOf(catalog, slug),
        about: "",
        summary: catalog.maneuver(slug)?.summary,
        pressed,
        look: "stance",
      };
    }),
    methods: [],
    tap: (slug) =>
      play.act(() => ({
        stances: toggleStance(held, slug, limit),
        said: `${held.includes(slug) ? "Left" : "Entered"} ${catalog.nameOf(slug)}.`,
      })),
  };
}
