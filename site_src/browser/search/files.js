// Reads the index that render/search.py writes, loading each file when a query first needs it.
import { wordsOf } from "./words.js";

/**
 * @typedef {[id: string, name: string, start: number, firstManeuver: number, end: number]} Ruleset
 * @typedef {{rulesets: Ruleset[], names: string[], words: string[]}} Contents
 * @typedef {[words: string[], postings: string[], shapes: string[]]} Shard Only names have shapes.
 * @typedef {[anchor: string, heading: string, text: string]} Passage
 * @typedef {ReturnType<typeof openIndex>} Index
 * @typedef {Awaited<ReturnType<Index["card"]>>} Card
 */

const CARDS_PER_FILE = 256;
const TEXTS_PER_FILE = 4;
export const PLACES = 6;
export const NAME_LIMIT = 16;

/**
 * Each number is its 52s in digits, then the remainder as a letter.
 * @param {string} codes
 * @param {boolean} areGaps
 */
export function decode(codes, areGaps) {
  const numbers = [];
  let [high, last] = [0, 0];
  for (let at = 0; at < codes.length; at++) {
    const code = codes.charCodeAt(at);
    if (code < 58) {
      high = high * 10 + code - 48;
    } else {
      last = (areGaps ? last : 0) + high * 52 + (code > 96 ? code - 97 : code - 39);
      numbers.push(last);
      high = 0;
    }
  }
  return numbers;
}

/**
 * @param {Contents} contents
 * @param {(name: string) => Promise<any>} load
 */
export function openIndex(contents, load) {
  const size = contents.rulesets.at(-1)?.[4] ?? 0;
  const isSmall = size <= 5 * CARDS_PER_FILE;
  /** @type {Map<string, Shard>} */
  const parsed = new Map();

  /** @param {string} name */
  async function shard(name) {
    const columns = await load(name);
    if (!parsed.has(name))
      parsed.set(
        name,
        columns.map((/** @type {string} */ column) => column.split(" ")),
      );
    return /** @type {Shard} */ (parsed.get(name));
  }

  return {
    size,
    isSmall,
    rulesets: contents.rulesets,

    /**
     * The shards that hold the words with any of these prefixes.
     * @param {"names" | "words"} kind
     * @param {string[]} prefixes
     * @param {number} [most] For each prefix.
     */
    shards(kind, prefixes, most = Infinity) {
      const starts = contents[kind];
      const files = prefixes.flatMap((prefix) => {
        const first = starts.findLastIndex((start) => start <= prefix);
        const last = starts.findLastIndex((start) => start <= prefix || start.startsWith(prefix));
        return Array.from({ length: Math.min(most, last - first + 1) }, (_, offset) => first + offset);
      });
      return Promise.all([...new Set(files)].map((file) => shard(`search/${kind}/${file}`)));
    },

    /** On a small site, loads what nearly every first keystroke needs, to save it a round trip. */
    warm() {
      const files = isSmall ? Math.ceil(size / CARDS_PER_FILE) : 0;
      return Promise.all(Array.from({ length: files }, (_, file) => load(`search/cards/${file}`)));
    },

    /** @param {number} page */
    async card(page) {
      /** @type {any[][]} */
      const columns = await load(`search/cards/${Math.floor(page / CARDS_PER_FILE)}`);
      /** @type {[string, string, string[], number | null, string]} */
      const [name, file, [folder, kind, discipline, color], level, type] = /** @type {any} */ (
        columns.map((column) => column[page % CARDS_PER_FILE])
      );
      const address = folder + (file || `${wordsOf(name).join("-")}.html`);
      const ruleset =
        contents.rulesets.length > 1 ? contents.rulesets.find((each) => page < each[4])?.[1] : "";
      return { name, address, kind, discipline, color, level, type, ruleset };
    },

    /**
     * The summary, then the text under each heading, then the statistics.
     * @param {number} page
     * @returns {Promise<Passage[]>}
     */
    async passages(page) {
      const texts = await load(`search/texts/${Math.floor(page / TEXTS_PER_FILE)}`);
      return texts[page % TEXTS_PER_FILE] ?? load(`search/long/${page}`);
    },
  };
}
