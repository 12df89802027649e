// The character format, as it is stored, exported and shared. docs/characters.md describes it.
import { LONGEST_NAME, MOST_LEVELS } from "../rules/character.js";

/** @import {Character, Choice} from "../rules/character.js" */

const FORMAT = 1;
const MOST_CHOICES = 1000;

/** Its message finishes a sentence such as "That file …". */
export class Unreadable extends Error {}

export const damaged = () => new Unreadable("is damaged or cut short, or does not hold a character");

/** @type {(character: Character, ruleset: string, indent?: number) => string} */
export function writeCharacter({ extraReadied, ...rest }, ruleset, indent) {
  const optional = Object.keys(extraReadied).length ? { extraReadied } : {};
  return JSON.stringify({ format: FORMAT, ruleset, ...rest, ...optional }, null, indent);
}

/** @type {(value: any) => boolean} */
const isSlug = (value) => typeof value === "string" && value !== "";

/** @type {(value: any) => boolean} */
const isPosition = (value) => Number.isInteger(value) && value > 0;

/** @type {(value: any, most: number, isItem: (item: any) => boolean) => boolean} */
const isList = (value, most, isItem) => Array.isArray(value) && value.length <= most && value.every(isItem);

/** @type {(value: any, isItem: (item: any) => boolean) => boolean} */
const isTable = (value, isItem) => value?.constructor === Object && Object.values(value).every(isItem);

/**
 * What each kind of choice holds besides a class and a maneuver.
 * @type {Record<string, Record<string, typeof isSlug>>}
 */
const DETAILS = {
  maneuver: { slot: isPosition },
  stance: { slot: isPosition },
  swap: { slot: isPosition, replaces: isSlug },
  feat: { feat: isSlug, level: isPosition },
  ticked: {},
};

/** @type {(choice: any) => Choice} */
function readChoice(choice) {
  const details = Object.hasOwn(DETAILS, choice.kind) && DETAILS[choice.kind];
  if (!details || typeof choice.class !== "string") throw damaged();
  const read = Object.entries({ maneuver: isSlug, ...details }).map(([key, isValid]) => {
    if (!isValid(choice[key])) throw damaged();
    return [key, choice[key]];
  });
  return { kind: choice.kind, class: choice.class, ...Object.fromEntries(read) };
}

/**
 * @param {string} text
 * @param {string} ruleset The slug of the one that it must be for.
 * @returns {Character}
 * @throws {Unreadable}
 */
export function readCharacter(text, ruleset) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged();
  }
  if (!isPosition(data?.format)) throw damaged();
  if (data.format > FORMAT) throw new Unreadable("comes from a newer version of this site");
  const { name, levels, choices, inputs, readied, extraReadied = {} } = data;
  const isWhole =
    typeof name === "string" &&
    typeof data.ruleset === "string" &&
    isList(levels, MOST_LEVELS, isSlug) &&
    isList(choices, MOST_CHOICES, Boolean) &&
    isList(readied, MOST_CHOICES, isSlug) &&
    isTable(inputs, Number.isInteger) &&
    isTable(extraReadied, isPosition);
  if (!isWhole) throw damaged();
  // A site of one ruleset has no slug for it, and may later grow into several.
  if (ruleset && data.ruleset && data.ruleset !== ruleset) {
    throw new Unreadable(`is for another ruleset, “${data.ruleset.slice(0, LONGEST_NAME)}”`);
  }

  return {
    name: name.slice(0, LONGEST_NAME),
    levels,
    choices: choices.map(readChoice),
    inputs,
    readied,
    extraReadied,
  };
}
