// The plan, level by level.

import { showItems, showOptions } from "../characters/lists.js";
import { drawRow } from "../characters/rows.js";
import { classLevels, MOST_LEVELS, withoutChoice, withoutLevel } from "../rules/character.js";
import { GONE } from "../rules/obstacles.js";
import { standingFor } from "../rules/slots.js";
import { counted, dotted } from "../rules/words.js";
import { announce, find, stamp } from "../site/dom.js";
import { isUnfilled, rowFor, slotsOf } from "./choices.js";
import { createChooser } from "./chooser.js";

/** @import {Library} from "../characters/library.js" */
/** @import {Step} from "../rules/legality.js" */

/** @type {(library: Library, step: Step) => string} */
function standingText({ catalog, character }, { level }) {
  if (!catalog.classNames.has(level.class)) return `This class ${GONE}.`;
  const { initiatorLevel, highestLevel } = standingFor(level, { kind: "maneuver", class: level.class });
  return dotted([
    catalog.adept(level.class) &&
      `Class level ${classLevels(character.levels.slice(0, level.level)).get(level.class)}`,
    initiatorLevel !== undefined && `Initiator level ${initiatorLevel}`,
    highestLevel > 0 && `Maneuver level ${highestLevel}`,
  ]);
}

/** @param {Library} library */
export function createPlan(library) {
  const { catalog } = library;
  const choose = createChooser(library);
  const nextClass = /** @type {HTMLSelectElement} */ (find("#next-class"));
  const [addLevel, undo] = ["#add-level", "#undo"].map((id) => /** @type {HTMLButtonElement} */ (find(id)));

  /** @param {Step} step */
  const viewOf = (step) => ({
    level: step.level.level,
    taken: step.level.class,
    standing: standingText(library, step),
    slots: slotsOf(step).map((choice) => ({
      choice,
      row: rowFor(catalog, choice, library.pools, library.review.broken.get(choice)),
    })),
  });

  /** @param {ReturnType<typeof viewOf>} view */
  function drawLevel({ level, taken, standing, slots }) {
    const item = stamp("level", { level, standing });
    const select = /** @type {HTMLSelectElement} */ (find("select", item));
    const [addFeat, remove] = [find(".add-feat", item), find(".remove", item)];
    /** @type {[HTMLElement, string][]} */
    const labels = [
      [select, `Class at level ${level}`],
      [addFeat, `Add a feat at level ${level}`],
      [remove, `Remove level ${level}`],
    ];
    for (const [control, label] of labels) control.ariaLabel = control.dataset.key = label;
    showOptions(
      select,
      new Map([...catalog.classNames, [taken, catalog.classNames.get(taken) ?? taken]]),
      taken,
    );
    select.onchange = () =>
      library.edit((character) => ({ ...character, levels: character.levels.with(level - 1, select.value) }));
    addFeat.hidden = !catalog.settings.feats.length;
    addFeat.onclick = () => choose(level, { kind: "feat", class: taken, maneuver: "", level });
    remove.onclick = () => {
      library.edit((character) => withoutLevel(character, level));
      if (document.activeElement === document.body) undo.focus();
    };
    find(".rows", item).append(...slots.map(({ choice, row }) => drawRow(row, () => choose(level, choice))));
    // A level skipped before it has been laid out has a guessed height, and later jumps under the thumb.
    requestAnimationFrame(() => requestAnimationFrame(() => item.classList.add("measured")));
    return item;
  }

  function showUnplaced() {
    const { unplaced, broken } = library.review;
    const items = unplaced.map((choice) => ({
      choice,
      row: rowFor(catalog, choice, library.pools, broken.get(choice)),
    }));
    showItems(find("#unplaced .rows"), items, ({ choice, row }) => {
      const [item, remove] = [drawRow(row), stamp("remove-choice")];
      remove.ariaLabel = `Remove ${row.name}`;
      remove.onclick = () => {
        library.edit((character) => withoutChoice(character, choice));
        undo.focus();
        announce(`Removed ${row.name}.`);
      };
      item.append(remove);
      return item;
    });
    find("#unplaced").hidden = !items.length;
  }

  /** @type {(id: string, count: number, text: string, target: string) => void} */
  function showCount(id, count, text, target) {
    const button = find(id);
    button.hidden = !count;
    button.textContent = text;
    button.onclick = () => find(target).focus();
  }

  function show() {
    const { steps, broken } = library.review;
    showItems(find("#levels"), steps.map(viewOf), drawLevel);
    showUnplaced();
    const unfilled = steps.flatMap(slotsOf).filter(isUnfilled).length;
    showCount(
      "#broken",
      broken.size,
      counted(broken.size, "broken choice"),
      '#plan [data-look="broken"] .act',
    );
    showCount(
      "#unfilled",
      unfilled,
      `${counted(unfilled, "slot")} to fill`,
      '#plan [data-look="empty"] .act:not([data-key^="swap"])',
    );
    find("#no-levels").hidden = steps.length > 0;
    addLevel.textContent = `Add level ${steps.length + 1}`;
    addLevel.disabled = steps.length >= MOST_LEVELS;
    undo.ariaDisabled = String(!library.past.length);
    if (!library.past.length)
      showOptions(nextClass, catalog.classNames, library.character.levels.at(-1) ?? nextClass.value);
  }

  addLevel.onclick = () => {
    const taken = nextClass.value;
    library.edit((character) => ({ ...character, levels: [...character.levels, taken] }));
    nextClass.value = taken;
    find("#levels").lastElementChild?.scrollIntoView({ block: "nearest" });
  };
  return { show, undo: () => library.undo() };
}
