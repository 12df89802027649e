// Loads the build's data files. They are scripts, because browsers refuse `fetch` on file://.
import { announce } from "./dom.js";
import { rulesetId, urlOf } from "./place.js";
import { reloadOnce } from "./reload.js";

/** @import {Maneuver, Settings} from "../rules/types.js" */
/** @typedef {{version: string, entry_files: number}} Current */

// On the window, so that a page's several bundles load each file once.
const shared = /** @type {{bladebookData?: Map<string, Promise<any>>}} */ (window);
shared.bladebookData ??= new Map();
const loads = shared.bladebookData;

/**
 * Runs a script once, and gives the `data` that it leaves on its element.
 * @param {string} address
 * @param {string} [query]
 * @returns {Promise<any>}
 */
export function loadScript(address, query = "") {
  let load = loads.get(address);
  if (!load) {
    load = new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), {
        src: urlOf(address + query),
        data: null,
      });
      script.onload = () => resolve(script.data);
      script.onerror = () => {
        loads.delete(address);
        reject(new Error(`Could not load ${address}`));
      };
      document.head.append(script);
    });
    loads.set(address, load);
  }
  return load;
}

/**
 * The one data file with no hash in its address. The query gets past the host's 10-minute cache.
 * @returns {Promise<Current>}
 */
export const loadCurrent = () => loadScript("data/current.js", `?${Date.now()}`);

/**
 * @param {string} name Such as `search/names`.
 * @returns {Promise<any>}
 */
export async function loadData(name) {
  let version = "";
  try {
    ({ version } = await loadCurrent());
    return await loadScript(`data/${version}/${name}.js`);
  } catch (error) {
    if (!(await reloadOnce(version)))
      announce("Part of this page did not load. Check your connection and reload.");
    throw error;
  }
}

/** @returns {Promise<Settings>} */
export const loadSettings = () => loadData(`settings/${rulesetId || "_"}`);

/** @returns {Promise<Maneuver[]>} */
export const loadManeuvers = () => loadData(`maneuvers/${rulesetId || "_"}`);
