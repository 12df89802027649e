// What needs no plan: class levels and extra readied slots in boxes, and known maneuvers by ticking.
import { showItems } from "../characters/lists.js";
import { createPicker, highestFirst } from "../characters/picker.js";
import {
  classLevels,
  numberIn,
  tick,
  withChoice,
  withClassLevels,
  withNumber,
  withoutChoice,
} from "../rules/character.js";
import { totalAt } from "../rules/levels.js";
import { poolFor } from "../rules/pools.js";
import { find, findAll, stamp } from "../site/dom.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Menu} from "../characters/picker.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {Maneuver} from "../rules/types.js" */

/**
 * Edits while the player types, so that what lies below is already in place when a thumb reaches for it.
 * @param {Library} library
 * @param {HTMLInputElement[]} boxes
 * @param {(id: string) => number | undefined} countOf
 * @param {(character: Character, id: string, count: number) => Character} withCount
 * @returns {() => void} Fills them in.
 */
function connectBoxes(library, boxes, countOf, withCount) {
  for (const box of boxes) {
    const edit = () => library.edit((character) => withCount(character, box.name, Number(box.value)));
    box.oninput = () => box.value && box.validity.valid && edit();
    box.onchange = () => box.reportValidity() && edit();
  }
  return () => {
    for (const box of boxes) if (box !== document.activeElement) box.value = String(countOf(box.name) ?? "");
  };
}

/**
 * @param {Library} library
 * @returns {() => void} Shows the open character.
 */
export function createSetup(library) {
  const { catalog } = library;
  let ticking = "";

  /** @returns {Menu} */
  function menu() {
    const pool = poolFor(library.pools, ticking);
    const { adept, classLevel, highestLevel } = pool.standing;
    const offers = catalog.maneuvers.map((maneuver) => {
      const learned = library.review.known.get(maneuver.slug)?.choice;
      const isElsewhere = learned && ![...pool.maneuvers, ...pool.stances].includes(maneuver);
      const isPlanned = learned && learned.kind !== "ticked";
      const isUsual =
        (maneuver.level ?? 0) <= highestLevel && (!pool.class || maneuver.classes.includes(pool.class));
      return {
        maneuver,
        group: !isUsual
          ? "Beyond this class or level"
          : maneuver.level === null
            ? "Any level"
            : `Level ${maneuver.level}`,
        pressed: !!learned,
        disabled: isPlanned || isElsewhere,
        note: isPlanned ? "From your plan" : isElsewhere ? "Known by another class" : "",
        isUsual,
      };
    });
    offers.sort((a, b) => Number(b.isUsual) - Number(a.isUsual) || (a.isUsual ? highestFirst(a, b) : 0));
    /** @type {(known: Maneuver[], column: number[] | undefined) => string} */
    const tally = (known, column) => `${known.length}${column ? ` of ${totalAt(column, classLevel)}` : ""}`;
    return {
      title: `Tick what you know${pool.class && `: ${adept?.name}`}`,
      status: `Maneuvers: ${tally(pool.maneuvers, adept?.advancement?.known)}. Stances: ${tally(pool.stances, adept?.advancement?.stances)}.`,
      offers: offers.map(({ isUsual, ...offer }) => offer),
    };
  }

  const picker = createPicker(catalog, menu, ({ slug }) => {
    const toggle = library.review.known.has(slug) ? withoutChoice : withChoice;
    library.edit((character) => toggle(character, tick(slug, ticking)));
    picker.refresh();
  });

  const showLevels = connectBoxes(
    library,
    findAll("#class-levels input"),
    (id) => classLevels(library.character.levels).get(id),
    withClassLevels,
  );
  const showExtras = connectBoxes(
    library,
    findAll("#extra-readied input"),
    (id) => numberIn(library.character.extraReadied, id),
    (character, id, count) => withNumber(character, "extraReadied", id, count || undefined),
  );

  return () => {
    const { levels } = library.character;
    showLevels();
    showExtras();
    const extras = findAll("#extra-readied label");
    for (const label of extras) label.hidden = !levels.includes(label.dataset.class ?? "");
    find("#extra-readied").hidden = extras.every(({ hidden }) => hidden);
    // Typing 1 on the way to 12 would upset the order of a plan's levels.
    const isPlanned = library.character.choices.some(({ kind }) => kind !== "ticked");
    find("#class-levels").hidden = isPlanned;
    find("#planned").hidden = !isPlanned;
    showItems(find("#tick-buttons"), levels.length ? library.pools.map((pool) => pool.class) : [], (slug) => {
      const button = stamp("tick-button", { class: catalog.classNames.get(slug)?.toLowerCase() ?? "known" });
      button.onclick = () => {
        ticking = slug;
        picker.open();
      };
      return button;
    });
  };
}
