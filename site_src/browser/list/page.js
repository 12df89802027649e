// Keeps the maneuver list in step with its address, which holds every filter.
import { find } from "../site/dom.js";
import { onNumbersChange } from "../site/numbers.js";
import { loadReader, showWhoseNumbers } from "../site/scaled.js";
import { focusFilters, showBoxes, showChosen } from "./controls.js";
import { choicesIn, filter, queryOf, SORT, sorted } from "./facets.js";
import { KNOWN, personalFacets, WITHIN } from "./personal.js";
import { connectTable, markKnown, showRows, showSort } from "./table.js";

/** @import {Choices, Facet, Listing} from "./facets.js" */

const form = find("#filters");
const sortMenu = /** @type {HTMLSelectElement} */ (find("select", form));
/** @type {Listing} */
const listing = JSON.parse(form.dataset.listing ?? "");
const keys = [...listing.facets.map(({ key }) => key), WITHIN, KNOWN, SORT];
const sorts = [...sortMenu.options].map(({ value }) => value);
/** @type {Facet[] | undefined} Undefined until the reader's numbers have loaded. */
let personal;

const current = () => choicesIn(new URLSearchParams(location.search), keys);

function show() {
  const choices = current();
  const facets = [...listing.facets, ...(personal ?? [])];
  const { passes, count } = filter(listing.slugs.length, facets, choices);
  const sort = [...(choices.get(SORT) ?? []), "level", "name"].find((each) => sorts.includes(each)) ?? "";
  const rows = sorted(listing, sort).filter(passes);
  showRows(rows);
  showSort(sort);
  showBoxes(facets, choices, count);
  showChosen(choices, choose);
  sortMenu.value = sort;
  /** @param {string} key */
  const isAnswered = (key) => facets.some((facet) => facet.key === key);
  find("#known").hidden = !isAnswered(KNOWN) && !choices.has(KNOWN);
  find("#no-numbers").hidden = !personal || !choices.has(WITHIN) || isAnswered(WITHIN);
  find("#no-character").hidden = !personal || !choices.has(KNOWN) || isAnswered(KNOWN);
  find("#count").textContent = String(rows.length);
  find("#cards").setAttribute("href", `cards.html${location.search}`);
}

/** @param {Choices} choices */
function go(choices) {
  const query = queryOf(choices);
  history.pushState(null, "", query ? `?${query}` : location.pathname);
  show();
}

/** @type {(key: string, value: string, chosen: boolean) => void} */
function choose(key, value, chosen) {
  const others = (current().get(key) ?? []).filter((other) => other !== value);
  go(current().set(key, chosen ? [...others, value] : others));
}

/** @param {string} sort */
const sortBy = (sort) => go(current().set(SORT, [sort]));

async function personalize() {
  const reader = await loadReader();
  personal = await personalFacets(listing, reader);
  markKnown(personal.find(({ key }) => key === KNOWN)?.options[0].rows ?? []);
  showWhoseNumbers(find("#more-line"), reader);
  show();
}

export function startList() {
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) choose(target.name, target.value, target.checked);
    else sortBy(sortMenu.value);
  });
  find("#chosen .quiet").onclick = () => {
    go(new Map([[SORT, current().get(SORT) ?? []]]));
    focusFilters();
  };
  connectTable(sortBy);
  addEventListener("popstate", show);
  onNumbersChange(personalize);
  show();
  personalize();
}
