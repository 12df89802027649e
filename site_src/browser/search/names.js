// Finds the names and aliases that hold some of a query's words.
import { decode, NAME_LIMIT } from "./files.js";
import { fit } from "./words.js";

/** @import {Shard} from "./files.js" */
/** @import {Term} from "./words.js" */
/**
 * @typedef {object} NameMatch
 * @property {number} page
 * @property {boolean} isAlias
 * @property {number} length In words.
 * @property {number[]} fits For each term; 0 where the name lacks it.
 * @property {number} found How many terms it has.
 * @property {number} inPlace How many of them stand where they were typed.
 * @property {number} taken A bit for each word of the name that a term has claimed.
 */

/**
 * @param {Term[]} terms
 * @param {Shard[]} shards
 * @returns {NameMatch[]}
 */
export function matchNames(terms, shards) {
  /** @type {Map<number, NameMatch>} */
  const matches = new Map();
  // Long words choose first, so that a letter just typed does not claim a word that is already there.
  const longestFirst = [...terms.entries()].sort(([, a], [, b]) => b.word.length - a.word.length);
  for (const [typedAt, term] of longestFirst) {
    /** @type {Map<number, {quality: number, position: number, length: number}>} */
    const best = new Map();
    for (const [words, postings, shapeCodes] of shards) {
      for (let row = 0; row < words.length; row++) {
        const quality = fit(term, words[row], 1);
        if (!quality) continue;
        const shapes = decode(shapeCodes[row], false);
        decode(postings[row], true).forEach((page, at) => {
          const position = shapes[at] % NAME_LIMIT;
          const length = (Math.floor(shapes[at] / NAME_LIMIT) % NAME_LIMIT) + 1;
          const name = page * NAME_LIMIT + Math.floor(shapes[at] / NAME_LIMIT ** 2);
          if ((matches.get(name)?.taken ?? 0) & (1 << position)) return;
          const rival = best.get(name)?.quality ?? 0;
          if (quality > rival || (quality === rival && position === typedAt)) {
            best.set(name, { quality, position, length });
          }
        });
      }
    }
    best.forEach(({ quality, position, length }, name) => {
      const match = matches.get(name) ?? {
        page: Math.floor(name / NAME_LIMIT),
        isAlias: name % NAME_LIMIT > 0,
        length,
        fits: terms.map(() => 0),
        found: 0,
        inPlace: 0,
        taken: 0,
      };
      match.fits[typedAt] = quality;
      match.found++;
      match.inPlace += Number(position === typedAt);
      match.taken |= 1 << position;
      matches.set(name, match);
    });
  }
  return [...matches.values()];
}
