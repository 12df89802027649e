// The line that names a character's classes, and the boxes for the ruleset's other numbers.
import { classLevels, numberIn, withNumber } from "../rules/character.js";
import { find, findAll } from "../site/dom.js";
/** @import {Library} from "./library.js" */

/** @type {(library: Library, id: string, value: number | undefined) => void} */
export function setInput(library, id, value) {
  library.edit((character) => withNumber(character, "inputs", id, value));
}

/** @param {Library} library */
export function showSummary(library) {
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("#numbers input"));
  for (const box of boxes) {
    box.onchange = () => {
      if (box.type === "checkbox") setInput(library, box.name, box.checked ? 1 : undefined);
      else if (box.reportValidity()) setInput(library, box.name, box.value ? box.valueAsNumber : undefined);
    };
  }
  library.addEventListener("change", () => {
    const { catalog, character } = library;
    const classes = [...classLevels(character.levels)].map(
      ([id, count]) => `${catalog.classNames.get(id) ?? id} ${count}`,
    );
    find("#classes").textContent = classes.join(" / ");
    for (const box of boxes) {
      const value = numberIn(character.inputs, box.name) ?? "";
      if (box.type === "checkbox") box.checked = !!value;
      else if (box !== document.activeElement) box.value = String(value);
    }
  });
}
