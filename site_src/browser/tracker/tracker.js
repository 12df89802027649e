// Draws the tracker, and runs the turns of an encounter.

import { showItems } from "../characters/lists.js";
import { drawRow } from "../characters/rows.js";
import { canEndTurn, canStart, endTurn, slugsThatAre, startEncounter } from "../rules/encounter.js";
import { capitalized, counted, dotted } from "../rules/words.js";
import { find, findAll, stamp } from "../site/dom.js";
import { createPlay } from "./play.js";
import {
  fightingSection,
  pickingPrompt,
  readyingPrompt,
  readyingSection,
  stanceSection,
} from "./sections.js";
import { createSetup } from "./setup.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Encounter} from "../rules/encounter.js" */
/** @import {Pool} from "../rules/pools.js" */
/** @import {Section} from "./sections.js" */

/** @type {(catalog: Catalog, after: Encounter, before?: Encounter) => string} */
function grantsText(catalog, after, before) {
  const texts = after.hands.map((hand, index) => {
    const earlier = before?.hands[index];
    const withheld = earlier && !earlier.redraw ? slugsThatAre(earlier, "withheld") : [];
    const drawn = slugsThatAre(hand, "available").filter(
      (slug) => !withheld.length || withheld.includes(slug),
    );
    if (!hand.granted || !drawn.length) return "";
    return `${withheld.length ? "Granted" : "New set"}: ${drawn.map(catalog.nameOf).join(", ")}.`;
  });
  return texts.join(" ").trim();
}

/**
 * Differs once an edit has changed what the next encounter starts from.
 * @param {Pool[]} pools
 */
const basisOf = (pools) =>
  pools
    .map((pool) => [
      pool.class,
      pool.standing.classLevel,
      pool.allowed,
      pool.maneuvers.map(({ slug }) => slug),
    ])
    .join();

/** @param {Library} library */
export function createTracker(library) {
  const { catalog } = library;
  const play = createPlay(library);
  const showSetup = createSetup(library);
  /** @type {Map<string, Section>} Rows outlive a redraw, so they find their section here. */
  let sections = new Map();
  /** @type {string | undefined} */
  let shownId;

  /** @type {(element: Element, section: Section) => void} */
  function showSection(element, { id, status, rows, methods }) {
    find("[data-text=status]", element).textContent = status;
    showItems(find(".rows", element), rows, ({ target, ...row }) =>
      drawRow(row, () => sections.get(id)?.tap(target)),
    );
    showItems(find(".methods", element), methods, (method) => {
      const button = stamp("method", { label: method.label, note: method.note });
      button.dataset.key = method.key;
      button.ariaDisabled = String(method.disabled);
      if (method.pressed !== undefined) button.ariaPressed = String(method.pressed);
      if (!method.disabled) button.onclick = () => sections.get(id)?.recover?.(methods.indexOf(method));
      return button;
    });
  }

  function show() {
    const { pools, review } = library;
    const { encounter, basis, stances, said } = play.now();
    const all = [
      ...(encounter?.hands.map((hand) => fightingSection(library, play, hand)) ??
        pools.map((pool) => readyingSection(library, pool))),
      stanceSection(library, play, stances),
    ].filter(({ rows }) => rows.length);
    sections = new Map(all.map((section) => [section.id, section]));
    showItems(
      find("#pools"),
      all.map(({ id, title }) => ({ id, title })),
      (texts) => stamp("pool", texts),
    );
    for (const [index, element] of findAll("#pools > *").entries()) showSection(element, all[index]);

    showSetup();
    if (shownId !== library.id) /** @type {HTMLDetailsElement} */ (find("#setup")).open = !all.length;
    shownId = library.id;
    find("#tool").classList.toggle("fighting", !!encounter);
    find("#left-out").hidden = !review.broken.size;
    const broken = [...review.broken.keys()].map(({ maneuver }) => catalog.nameOf(maneuver));
    find("#left-out-names").textContent = `${counted(broken.length, "choice")} (${broken.join(", ")})`;

    const prompts =
      encounter?.hands.map((hand) => [hand.class, pickingPrompt(hand)]) ??
      pools.map((pool) => [pool.class, readyingPrompt(pool)]);
    const due = prompts
      .filter(([, prompt]) => prompt)
      .map(([adept, prompt]) => `${catalog.classNames.get(adept) ?? adept}: ${prompt}.`);
    const held = sections.get("stances")?.rows.flatMap(({ name, pressed }) => (pressed ? name : [])) ?? [];
    find("#round").textContent = encounter ? dotted([`Round ${encounter.round}`, ...held]) : "";
    find("#said").textContent = capitalized(due.join(" ") || said);
    find("#outdated").hidden = !encounter || basis === basisOf(pools);
    find("#start").ariaDisabled = String(!all.length || !canStart(pools));
    find("#end-turn").ariaDisabled = String(!encounter || !canEndTurn(encounter));
    find("#undo").ariaDisabled = String(!play.canUndo());
  }

  /** @type {(id: string, action: () => void) => void} */
  function onPress(id, action) {
    find(id).onclick = () => find(id).ariaDisabled === "true" || action();
  }

  onPress("#start", () => {
    const encounter = startEncounter(library.pools, Math.random);
    const said = grantsText(catalog, encounter) || "Tap a maneuver to initiate it.";
    play.act(() => ({ encounter, basis: basisOf(library.pools), said }));
    /** @type {HTMLDetailsElement} */ (find("#setup")).open = false;
    find("#end-turn").focus();
    scrollTo(0, 0);
  });
  onPress("#end-turn", () =>
    play.act(({ encounter: before }) => {
      if (!before) return {};
      const encounter = endTurn(before);
      return { encounter, said: grantsText(catalog, encounter, before) };
    }),
  );
  onPress("#end-encounter", () => {
    play.act(() => ({ encounter: null, said: "The encounter is over, and all is recovered." }));
    find("#start").focus();
  });
  return { show, undo: play.undo };
}
