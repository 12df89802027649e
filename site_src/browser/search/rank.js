// Scores pages by their names and by their other words, and puts them in order.
import { decode, PLACES } from "./files.js";
import { fit, TYPO } from "./words.js";

/** @import {Index, Shard} from "./files.js" */
/** @import {NameMatch} from "./names.js" */
/** @import {Term} from "./words.js" */
/**
 * @typedef {object} Hit
 * @property {number} page
 * @property {number} grade One of the four below.
 * @property {number} score Orders the hits of one grade.
 */

export const [SOME_WORDS, ALL_WORDS, IN_NAME, EXACT] = [0, 1, 2, 3];

// Facet, statistic, summary, heading, repeated in the text, in the text.
const PLACE_WEIGHTS = [10, 4, 4, 6, 2, 1];
const [PART_OF_NAME, WHOLE_NAME] = [6, 9];
// A rule explains what maneuvers only mention.
const RULE_BOOST = 1.25;

/**
 * The pages with a name that holds every term.
 * @param {NameMatch[]} matches
 * @returns {Hit[]}
 */
export function nameHits(matches) {
  return matches.flatMap(({ page, isAlias, length, fits, found, inPlace }) => {
    const slips = fits.filter((quality) => quality === TYPO).length;
    if (found < fits.length || (slips > 0 && found < length)) return [];
    const covered = fits.reduce((sum, quality) => sum + quality) / length;
    const score = covered + (0.2 * inPlace) / found - (isAlias ? 0.21 : 0);
    return { page, grade: covered === 1 ? EXACT : IN_NAME, score };
  });
}

/**
 * How strongly each page has the term, outside its name.
 * @param {Term} term
 * @param {Shard[]} shards
 * @param {number} size
 */
export function weigh(term, shards, size) {
  const weights = new Float32Array(size);
  for (const [words, postings] of shards) {
    for (let row = 0; row < words.length; row++) {
      const quality = fit(term, words[row]);
      if (!quality) continue;
      for (const posting of decode(postings[row], true)) {
        add(weights, Math.floor(posting / PLACES), quality * PLACE_WEIGHTS[posting % PLACES]);
      }
    }
  }
  return weights;
}

/**
 * The best place counts, and each other only breaks ties.
 * @param {Float32Array} weights
 * @param {number} page
 * @param {number} weight
 */
function add(weights, page, weight) {
  weights[page] = Math.max(weights[page], weight) + 0.05 * Math.min(weights[page], weight);
}

/** @param {Float32Array} weights */
const count = (weights) => weights.reduce((pages, weight) => pages + Math.sign(weight), 0);

/**
 * The pages that have every term somewhere; failing that, those that have some. A question such as "how
 * much heat" also finds each page that it names whole.
 * @param {Index} index
 * @param {Float32Array[]} textWeights For each term.
 * @param {NameMatch[]} matches
 * @param {boolean} lastIsOptional
 * @returns {Hit[]}
 */
export function wordHits(index, textWeights, matches, lastIsOptional) {
  const columns = textWeights.map((weights, at) => {
    const isKnown = weights.some(Boolean);
    const column = weights.slice();
    for (const { page, fits, found, length } of matches) {
      if (fits[at] > (isKnown ? TYPO : 0))
        add(column, page, fits[at] * (found < length ? PART_OF_NAME : WHOLE_NAME));
    }
    return column;
  });
  const rarities = columns.map((column) => Math.log(2 + index.size / (1 + count(column))) ** 0.5);
  const needed = columns.length - Number(lastIsOptional);
  const isWhole = (/** @type {NameMatch} */ { fits, length }) =>
    fits.filter((each) => each >= 0.9).length === length;
  const topics = new Set(needed > 2 ? matches.filter(isWhole).map(({ page }) => page) : []);
  /** @type {Hit[][]} */
  const [all, some, named] = [[], [], []];
  for (const [, , start, firstManeuver, end] of index.rulesets) {
    for (let page = start; page < end; page++) {
      let score = 0;
      let found = 0;
      for (let at = 0; at < columns.length; at++) {
        score += columns[at][page] * rarities[at];
        if (columns[at][page] && at < needed) found++;
      }
      if (page < firstManeuver) score *= RULE_BOOST;
      if (found === needed) all.push({ page, grade: ALL_WORDS, score });
      else if (topics.has(page)) named.push({ page, grade: SOME_WORDS, score: (score * found) / needed });
      else if (found >= Math.min(2, needed / 2) && !all.length) some.push({ page, grade: SOME_WORDS, score });
    }
  }
  return all.length ? [...all, ...named.map((hit) => ({ ...hit, grade: ALL_WORDS }))] : [...named, ...some];
}

/**
 * Each page's best hit: exact names, then the current ruleset, then the others.
 * @param {Hit[]} hits
 * @param {(page: number) => boolean} isCurrent
 */
export function inOrder(hits, isCurrent) {
  const isApproximate = hits.every((hit) => hit.grade === SOME_WORDS);
  /** @param {Hit} hit */
  const tier = ({ page, grade, score }) => {
    // Another game's alias must not push aside this game's own pages.
    const leads = grade === EXACT && (score >= 1 || isCurrent(page));
    return 8 * Number(leads) + 4 * Number(isCurrent(page)) + grade;
  };
  const seen = new Set();
  return hits
    .filter((hit) => isApproximate || hit.grade > SOME_WORDS)
    .map((hit) => ({ hit, tier: tier(hit) }))
    .sort((a, b) => b.tier - a.tier || b.hit.score - a.hit.score || a.hit.page - b.hit.page)
    .map(({ hit }) => hit)
    .filter(({ page }) => !seen.has(page) && seen.add(page));
}
