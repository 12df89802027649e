// What the planner and the tracker both do first.
import { catalogOf } from "../rules/catalog.js";
import { loadManeuvers, loadSettings } from "../site/data.js";
import { find } from "../site/dom.js";
import { Library } from "./library.js";
import { manageCharacters } from "./manage.js";
import { showSummary } from "./summary.js";
/** @import {Catalog} from "../rules/catalog.js" */

export const loadCatalog = async () => catalogOf(...(await Promise.all([loadSettings(), loadManeuvers()])));

/**
 * @param {Catalog} catalog
 * @param {(library: Library) => {show: () => void, undo: () => void}} createTool
 */
export async function startTool(catalog, createTool) {
  const library = new Library(catalog);
  const { show, undo } = createTool(library);
  library.addEventListener("change", show);
  find("#undo").onclick = undo;
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping) undo();
  });
  showSummary(library);
  await manageCharacters(library);
  find("#tool").hidden = false;
  return library;
}
