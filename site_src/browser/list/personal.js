// The facets that depend on the reader: what is within their level, and what their character knows.
import { levelOpened } from "../rules/levels.js";
import { loadSettings } from "../site/data.js";
import { standingsFor } from "../site/scaled.js";

/** @import {Reader} from "../site/scaled.js" */
/** @import {Facet, Listing} from "./facets.js" */

export const WITHIN = "within_level";
export const KNOWN = "known_by";

/**
 * @param {Listing} listing
 * @param {Reader | undefined} reader
 * @returns {Promise<Facet[]>} Without any facet that the reader's numbers cannot answer.
 */
export async function personalFacets({ slugs, levels, facets }, reader) {
  if (!reader) return [];
  const settings = await loadSettings();
  const rows = [...slugs.keys()];
  const personal = [];
  if (reader.standings.some((standing) => levelOpened(settings, standing) !== undefined)) {
    const classes = rows.map(() => /** @type {string[]} */ ([]));
    for (const option of facets.find(({ key }) => key === "class")?.options ?? [])
      for (const row of option.rows) classes[row].push(option.value);
    const within = rows.filter((row) =>
      standingsFor(reader, classes[row], slugs[row]).some(({ highestLevel }) => levels[row] <= highestLevel),
    );
    personal.push({ key: WITHIN, options: [{ value: "mine", rows: within }] });
  }
  if (reader.known.size)
    personal.push({
      key: KNOWN,
      options: [{ value: "me", rows: rows.filter((row) => reader.known.has(slugs[row])) }],
    });
  return personal;
}
