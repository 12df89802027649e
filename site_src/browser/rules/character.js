// A character, and the edits that a player can make. None changes its argument.
/** @import {Catalog} from "./catalog.js" */
/** @import {Entered} from "./levels.js" */

/**
 * A choice belongs to its class's nth slot of that kind, so it moves along when levels are reordered.
 * @typedef {object} Choice
 * @property {"maneuver" | "stance" | "swap" | "feat" | "ticked"} kind A ticked one is known with no plan.
 * @property {string} class Empty with no adept class.
 * @property {string} maneuver
 * @property {number} [slot] For a maneuver, stance or swap, from 1.
 * @property {string} [replaces] For a swap.
 * @property {string} [feat]
 * @property {number} [level] For a feat: the character level.
 *
 * @typedef {object} Character
 * @property {string} name
 * @property {string[]} levels The class taken at each character level.
 * @property {Choice[]} choices
 * @property {Entered} inputs The ruleset's inputs, other than levels.
 * @property {string[]} readied
 * @property {Record<string, number>} extraReadied Slots beyond the table's, by class.
 */

export const MOST_LEVELS = 99;
export const LONGEST_NAME = 80;

/** @returns {Character} */
export const blankCharacter = () => ({
  name: "",
  levels: [],
  choices: [],
  inputs: {},
  readied: [],
  extraReadied: {},
});

/** @type {(a: unknown, b: unknown) => boolean} For characters and their parts. */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * No two of a character's choices have the same place.
 * @param {Choice} choice
 */
export const placeOf = (choice) =>
  choice.slot
    ? `${choice.kind}:${choice.class}:${choice.slot}`
    : `${choice.kind}:${choice.level ?? ""}:${choice.maneuver}`;

/**
 * @param {Character} character
 * @param {Choice} choice
 * @returns {Character}
 */
export const withoutChoice = (character, choice) => ({
  ...character,
  choices: character.choices.filter((other) => placeOf(other) !== placeOf(choice)),
});

/**
 * Takes the place of the slot's earlier choice, and of a tick for the same maneuver.
 * @param {Character} character
 * @param {Choice} choice
 * @returns {Character}
 */
export function withChoice(character, choice) {
  const { choices } = withoutChoice(withoutChoice(character, choice), tick(choice.maneuver, ""));
  return { ...character, choices: [...choices, choice] };
}

/** @type {(maneuver: string, adept: string) => Choice} */
export const tick = (maneuver, adept) => ({ kind: "ticked", class: adept, maneuver });

/**
 * Later feats move down with their levels.
 * @param {Character} character
 * @param {number} level
 * @returns {Character}
 */
export const withoutLevel = (character, level) => ({
  ...character,
  levels: character.levels.toSpliced(level - 1, 1),
  choices: character.choices.map((choice) =>
    choice.level && choice.level > level ? { ...choice, level: choice.level - 1 } : choice,
  ),
});

/**
 * Adds levels at the end, or takes away the class's last ones.
 * @param {Character} character
 * @param {string} id
 * @param {number} count
 * @returns {Character}
 */
export function withClassLevels(character, id, count) {
  const missing = count - (classLevels(character.levels).get(id) ?? 0);
  if (missing < 0)
    return withClassLevels(withoutLevel(character, character.levels.lastIndexOf(id) + 1), id, count);
  return { ...character, levels: [...character.levels, ...Array(missing).fill(id)].slice(0, MOST_LEVELS) };
}

/** @type {(numbers: Record<string, number>, id: string) => number | undefined} */
export const numberIn = (numbers, id) => (Object.hasOwn(numbers, id) ? numbers[id] : undefined);

/**
 * @param {Character} character
 * @param {"inputs" | "extraReadied"} part
 * @param {string} id
 * @param {number | undefined} value Undefined takes it away.
 * @returns {Character}
 */
export function withNumber(character, part, id, value) {
  const { [id]: _, ...others } = character[part];
  return { ...character, [part]: value === undefined ? others : { ...character[part], [id]: value } };
}

/**
 * In the order first taken.
 * @param {string[]} levels
 */
export function classLevels(levels) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const id of levels) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** @type {(character: Pick<Character, "levels" | "inputs">) => Entered} */
export const enteredBy = ({ levels, inputs }) => ({ ...inputs, ...Object.fromEntries(classLevels(levels)) });

/**
 * Brings renamed maneuvers and classes up to date. A slug that has gone stays as it is.
 * @param {Catalog} catalog
 * @param {Character} character
 * @returns {Character}
 */
export function followAliases(catalog, character) {
  /** @param {string} slug */
  const maneuver = (slug) => catalog.maneuver(slug)?.slug ?? slug;
  /** @param {string} slug */
  const adept = (slug) => catalog.adept(slug)?.slug ?? slug;
  return {
    ...character,
    levels: character.levels.map(adept),
    choices: character.choices.map((choice) => ({
      ...choice,
      class: adept(choice.class),
      maneuver: maneuver(choice.maneuver),
      ...(choice.replaces && { replaces: maneuver(choice.replaces) }),
    })),
    readied: character.readied.map(maneuver),
    extraReadied: Object.fromEntries(
      Object.entries(character.extraReadied).map(([slug, count]) => [adept(slug), count]),
    ),
  };
}
