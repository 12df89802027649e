// Answers a query in up to three rounds, each loading more of the index: names, all words, then slips.
import { NAME_LIMIT } from "./files.js";
import { matchNames } from "./names.js";
import { ALL_WORDS, EXACT, inOrder, nameHits, weigh, wordHits } from "./rank.js";
import { matchLoosely, respacedHits, withGuesses } from "./slips.js";
import { termOf, wordsOf } from "./words.js";

/** @import {Index} from "./files.js" */
/** @import {Hit} from "./rank.js" */
/** @import {Term} from "./words.js" */
/** @typedef {{terms: Term[], hits: Hit[], isComplete: boolean}} Answer */

const SHARDS_PER_WORD = 2;
const PLENTY = 10;

/**
 * @param {Index} index
 * @param {string} query
 * @param {string | undefined} rulesetId The ruleset whose pages come first.
 * @param {number} wanted When names alone give more hits than this, the text is left unread.
 * @returns {AsyncGenerator<Answer>} Better answers in turn; the last is complete.
 */
export async function* search(index, query, rulesetId, wanted) {
  const terms = wordsOf(query).slice(0, NAME_LIMIT).map(termOf);
  if (!terms.length) return yield { terms, hits: [], isComplete: true };
  const [, , start = 0, , end = index.size] = index.rulesets.find(([id]) => id === rulesetId) ?? [];
  /** @param {number} page */
  const isCurrent = (page) => page >= start && page < end;
  /** @type {(hits: Hit[], isComplete: boolean) => Answer} */
  const answer = (hits, isComplete) => ({ terms, hits: inOrder(hits, isCurrent), isComplete });

  const forms = terms.flatMap((term) => term.forms);
  const matches = matchNames(terms, await index.shards("names", forms));
  const named = nameHits(matches);
  const byName = answer(named, false);
  if (byName.hits.filter((hit) => isCurrent(hit.page)).length > wanted) {
    return yield { ...byName, isComplete: true };
  }
  if (named.length) yield byName;

  /** @param {Term} term */
  const wordShards = (term) => index.shards("words", [...term.forms, ...term.guesses], SHARDS_PER_WORD);
  const weighAll = () =>
    Promise.all(terms.map(async (term) => weigh(term, await wordShards(term), index.size)));
  // A letter or two at the end is a word still being typed.
  const lastIsOptional = terms.length > 1 && /^[a-z]{1,2}$/.test(terms[terms.length - 1].word);
  let weights = await weighAll();
  const worded = wordHits(index, weights, matches, lastIsOptional);
  const hasAllWords = worded[0]?.grade === ALL_WORDS;
  // Looking for slips takes every name, so a large site does it only when the query seems to have failed.
  const isSettled = index.isSmall
    ? named.some((hit) => hit.grade === EXACT && isCurrent(hit.page))
    : named.length > 0 || (terms.length === 1 && worded.length >= PLENTY);
  const isFinal = isSettled || terms.map((term) => term.word).join("").length < 3;
  if (isFinal || hasAllWords) yield answer([...named, ...worded], isFinal);
  if (isFinal) return;

  const allNames = await index.shards("names", [""]);
  const loose = matchLoosely(terms, allNames);
  const renamed = [...nameHits(loose), ...respacedHits(terms, allNames)];
  if (!hasAllWords) {
    // A word that no page has may be a slip for a statistic or for a word of the text.
    for (const [at, term] of terms.entries()) {
      if (weights[at].some(Boolean) || term.word.length < 4) continue;
      terms[at] = withGuesses(term, [...allNames, ...(await wordShards(term))]);
    }
    weights = await weighAll();
  }
  yield answer([...renamed, ...wordHits(index, weights, loose, lastIsOptional)], true);
}
