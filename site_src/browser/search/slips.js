// Finds what a query may have meant, when a letter or a space went astray.
import { matchNames } from "./names.js";
import { IN_NAME, nameHits } from "./rank.js";
import { fit, termOf } from "./words.js";

/** @import {Shard} from "./files.js" */
/** @import {Term} from "./words.js" */

/**
 * Whether one wrong, missing, extra or swapped letter lies between two words, or they differ only
 * in which letter is doubled.
 * @param {string} a
 * @param {string} b
 */
function isSlip(a, b) {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  /** @type {(skipA: number, skipB: number) => boolean} */
  const restAgrees = (skipA, skipB) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return (
    restAgrees(1, 1) ||
    restAgrees(1, 0) ||
    restAgrees(0, 1) ||
    (isSwap && restAgrees(2, 2)) ||
    (at > 0 && undoubled(a) === undoubled(b))
  );
}

/** @param {string} word */
const undoubled = (word) => word.replace(/(.)\1/g, "$1");

/**
 * @param {Term} term
 * @param {Shard[]} shards
 * @returns {Term}
 */
export function withGuesses(term, shards) {
  return { ...term, guesses: shards.flatMap(([words]) => words.filter((word) => isSlip(term.word, word))) };
}

/**
 * @param {Term[]} terms
 * @param {Shard[]} names
 */
export function matchLoosely(terms, names) {
  const loose = terms.map((term) => withGuesses(term, names));
  return matchNames(loose, names);
}

/**
 * The query with one space taken out, or with one put in after a word of some name.
 * @param {string[]} typed
 * @param {string[]} known
 */
function* respacings(typed, known) {
  for (const [at, word] of typed.entries()) {
    for (const head of known) {
      if (head.length > 1 && word.length > head.length + 1 && word.startsWith(head)) {
        yield typed.toSpliced(at, 1, head, word.slice(head.length));
      }
    }
    if (at + 1 === typed.length) return;
    const joined = termOf(word + typed[at + 1]);
    if (known.some((other) => fit(joined, other) || isSlip(joined.word, other))) {
      yield typed.toSpliced(at, 2, joined.word);
    }
  }
}

/**
 * The names that the query mostly spells once a space is mended. They rank below a name typed right.
 * @param {Term[]} terms
 * @param {Shard[]} names
 */
export function respacedHits(terms, names) {
  const typed = terms.map((term) => term.word);
  const known = names.flatMap(([words]) => words);
  return [...respacings(typed, known)]
    .flatMap((words) => nameHits(matchLoosely(words.map(termOf), names)))
    .filter((hit) => hit.score > 0.5)
    .map((hit) => ({ ...hit, grade: IN_NAME, score: hit.score * 0.8 }));
}
