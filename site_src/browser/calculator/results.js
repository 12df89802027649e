// The results: each class's figures, and how they were worked out.
import { levelOpened, totalAt } from "../rules/levels.js";
import { capitalized } from "../rules/words.js";
import { find, stamp } from "../site/dom.js";
import { openedBy } from "./opened.js";
import { workOut } from "./working.js";

/** @import {Standing} from "../rules/levels.js" */
/** @import {Maneuver, Settings, Tree} from "../rules/types.js" */
/** @typedef {{name: string, label: string, value: number | undefined, formula?: Tree | null}} Figure */

const COLUMNS = /** @type {const} */ ([
  ["known", "Known"],
  ["readied", "Readied"],
  ["granted", "Granted"],
  ["stances", "Stances"],
]);

/**
 * The figures that are the same for every class: the ruleset's values, and inputs that have a default.
 * @param {Settings} settings
 * @param {Standing} standing
 * @returns {Figure[]}
 */
export const sharedFigures = ({ values, inputs }, { scope }) =>
  [
    ...values.map(({ id, name, formula }) => ({ id, label: capitalized(name), formula })),
    ...inputs.filter((input) => input.default !== null),
  ].map((figure) => ({ ...figure, name: `value:${figure.id}`, value: scope[figure.id] }));

/**
 * @param {Settings} settings
 * @param {Standing} standing
 * @returns {Figure[]}
 */
export function classFigures(settings, standing) {
  const { adept, classLevel, initiatorLevel } = standing;
  /** @type {Figure[]} */
  const figures = [];
  /** @type {(name: string, label: string, value: number | undefined, formula?: Tree | null) => void} */
  const add = (name, label, value, formula) =>
    figures.push({ name: `${name}:${adept?.slug ?? "other"}`, label, value, formula });
  if (settings.initiator_level !== null)
    add("initiator-level", "Initiator level", initiatorLevel, settings.initiator_level);
  if ((settings.initiator_level ?? settings.highest_level) !== null)
    add("maneuver-level", "Highest maneuver level", levelOpened(settings, standing), settings.highest_level);
  for (const [key, label] of COLUMNS) {
    const column = adept?.advancement?.[key];
    if (column?.length) add(key, label, totalAt(column, classLevel));
  }
  return figures;
}

/**
 * @param {string} name Empty for no heading.
 * @param {Figure[]} figures
 * @param {Settings} settings
 * @param {Standing} standing
 */
function section(name, figures, settings, { adept, scope }) {
  const element = stamp("standing", { name: name || "Results" });
  find("h2", element).classList.toggle("visually-hidden", !name);
  /** @param {string} id */
  const nameOf = (id) =>
    id === "class-level" && adept
      ? `${adept.name} level`
      : ([...settings.inputs, ...settings.values].find((each) => each.id === id)?.name ??
        id.replace("-", " "));
  for (const { name, label, value, formula } of figures) {
    const figure = stamp("figure", { label, value: value ?? "unknown" });
    find("output", figure).setAttribute("name", name);
    find("dl", element).append(figure);
    const steps = workOut(formula ?? 0, scope, nameOf);
    if (!steps.length) continue;
    const working = stamp("working", { label });
    working.append(...steps.flatMap((step) => [" ", stamp("step", { step })]));
    element.append(working);
  }
  if (figures.some(({ value }) => value === undefined))
    element.append(
      stamp("note", { note: "An unknown result needs a box that is empty, or divides by zero." }),
    );
  if (!figures.length) find("dl", element).remove();
  return element;
}

/**
 * @param {Settings} settings
 * @param {Maneuver[]} maneuvers
 * @param {Standing[]} standings
 */
export function resultSections(settings, maneuvers, standings) {
  const shared = sharedFigures(settings, standings[0]);
  const sections = shared.length ? [section("", shared, settings, standings[0])] : [];
  for (const standing of standings) {
    const { adept, classLevel } = standing;
    const figures = classFigures(settings, standing);
    if (!figures.length && !adept) continue;
    const name = adept ? `${adept.name} ${classLevel}` : settings.classes.length ? "No adept class" : "";
    const element = section(name, figures, settings, standing);
    const last = adept?.advancement?.known.length ?? classLevel;
    if (classLevel > last)
      element.append(
        stamp("note", { note: `The class's table ends at level ${last}, so its last row is shown.` }),
      );
    element.append(...openedBy(settings, maneuvers, standing));
    sections.push(element);
  }
  return sections;
}
