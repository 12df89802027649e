// A ruleset's maneuvers and classes, by slug or by former slug.
import { capitalized } from "./words.js";

/** @import {Maneuver, Settings} from "./types.js" */

/** @typedef {ReturnType<typeof catalogOf>} Catalog */

/**
 * @template {{slug: string, aliases: string[]}} T
 * @param {T[]} pages
 */
function bySlug(pages) {
  /** @type {Map<string, T>} */
  const index = new Map();
  for (const page of pages) for (const alias of page.aliases) index.set(alias, page);
  for (const page of pages) index.set(page.slug, page);
  return index;
}

/**
 * @param {Settings} settings
 * @param {Maneuver[]} maneuvers
 */
export function catalogOf(settings, maneuvers) {
  const maneuverIndex = bySlug(maneuvers);
  const classIndex = bySlug(settings.classes);
  const levelInputs = settings.inputs.filter((input) => input.levels);
  return {
    settings,
    maneuvers,
    /** Everything that a level can be taken in, with its name. */
    classNames: new Map([
      ...settings.classes.map(({ slug, name }) => /** @type {const} */ ([slug, name])),
      ...levelInputs.map(({ id, name }) => /** @type {const} */ ([id, capitalized(name)])),
    ]),
    disciplines: new Map(settings.disciplines.map((discipline) => [discipline.slug, discipline])),
    /** @param {string} slug */
    maneuver: (slug) => maneuverIndex.get(slug),
    /** @param {string} slug A maneuver's. One that has gone is called by its slug. */
    nameOf: (slug) => maneuverIndex.get(slug)?.name ?? slug,
    /** @param {string} slug */
    adept: (slug) => classIndex.get(slug),
    /** @param {string | undefined} id */
    feat: (id) => settings.feats.find((feat) => feat.id === id),
  };
}

/** @param {Maneuver} maneuver */
export const kindOf = (maneuver) => (maneuver.type === "stance" ? "stance" : "maneuver");
