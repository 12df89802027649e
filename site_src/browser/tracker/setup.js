// Makes a character with no plan: class levels in boxes, and known maneuvers by ticking.
import { showItems } from "../characters/lists.js";
import { createPicker, highestFirst } from "../characters/picker.js";
import { classLevels, tick, withChoice, withClassLevels, withoutChoice } from "../rules/character.js";
import { totalAt } from "../rules/levels.js";
import { find, findAll, stamp } from "../site/dom.js";
/** @import {Library} from "../characters/library.js" */
/** @import {Menu} from "../characters/picker.js" */
/** @import {Maneuver} from "../rules/types.js" */

/**
 * @param {Library} library
 * @returns {() => void} Shows the open character.
 */
export function createSetup(library) {
  const { catalog } = library;
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("#class-levels input"));
  let ticking = "";

  /** @returns {Menu} */
  function menu() {
    const pool = library.pools.find((each) => each.class === ticking) ?? library.pools[0];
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

  // While typing, so that the buttons below are already in place when a thumb reaches for them.
  for (const box of boxes) {
    box.oninput = () => box.value && box.validity.valid && setLevels(box);
    box.onchange = () => box.reportValidity() && setLevels(box);
  }

  /** @param {HTMLInputElement} box */
  function setLevels(box) {
    library.edit((character) => withClassLevels(character, box.name, Number(box.value)));
  }

  return () => {
    const levels = classLevels(library.character.levels);
    for (const box of boxes)
      if (box !== document.activeElement) box.value = String(levels.get(box.name) ?? "");
    // Typing 1 on the way to 12 would upset the order of a plan's levels.
    const isPlanned = library.character.choices.some(({ kind }) => kind !== "ticked");
    find("#class-levels").hidden = isPlanned;
    find("#planned").hidden = !isPlanned;
    showItems(find("#tick-buttons"), levels.size ? library.pools.map((pool) => pool.class) : [], (slug) => {
      const button = stamp("tick-button", { class: catalog.classNames.get(slug)?.toLowerCase() ?? "known" });
      button.onclick = () => {
        ticking = slug;
        picker.open();
      };
      return button;
    });
  };
}
