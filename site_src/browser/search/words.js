// Splits text into words as link/terms.py does, and tells how well a typed word fits a written one.

/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "&": " and " };

/** Thai, kana and Han are written without spaces, so each character counts as a word. */
export const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]/g;

/** How well a word with one slip fits. Every other fit is better. */
export const TYPO = 0.4;

/**
 * Its words in order, without capitals, accents or apostrophes.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[’‘ʼ\u00ad]/g, "")
    .replace(/[ßæœøłđıς&]/g, (letter) => PLAIN[letter])
    .normalize("NFC")
    .replace(/['`]/g, "");
  // Compiling the Unicode classes takes a slow phone many milliseconds.
  if (!/[^\0-~]/.test(folded)) return folded.match(/[a-z0-9]+/g) ?? [];
  return folded.replace(UNSPACED, " $& ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** @type {[RegExp, string][]} */
const OTHER_FORMS = [
  [/(..)s$/, "$1"],
  [/(s|x|z|h|o)es$/, "$1"],
  [/(..)(ies|ied)$/, "$1y"],
  [/(..)y$/, "$1ies"],
  [/(..)ves$/, "$1f"],
  [/ives$/, "ife"],
  [/(...)(ing|ed)$/, "$1"],
  [/(...)(ing|ed)$/, "$1e"],
  [/(..)(.)\2(ing|ed)$/, "$1$2"],
  [/(...)e$/, "$1ing"],
  [/^(\d+)(st|nd|rd|th)$/, "$1"],
  [/^lvl?$/, "level"],
];

/**
 * @typedef {object} Term One word of a query.
 * @property {string} word
 * @property {string[]} forms The word, then its singular and the like.
 * @property {string[]} guesses Known words that it may be a slip for.
 */

/**
 * @param {string} word
 * @returns {Term}
 */
export function termOf(word) {
  const forms = OTHER_FORMS.map(([ending, other]) => word.replace(ending, other));
  return { word, forms: [...new Set([word, ...forms])], guesses: [] };
}

/**
 * From 1 for the same word down to 0 for none.
 * @param {Term} term
 * @param {string} written
 * @param {number} [shortestPrefix]
 */
export function fit({ word, forms, guesses }, written, shortestPrefix = 3) {
  if (written === word) return 1;
  if (forms.includes(written) || (written === `${word}s` && word.length > 2)) return 0.9;
  const isNumber = word[word.length - 1] <= "9";
  if (word.length >= shortestPrefix && !isNumber && written.startsWith(word)) {
    // A letter or two fits every word alike. The ties keep page order, so the results share few files.
    return word.length < 3 ? 0.5 : 0.5 + (0.3 * word.length) / written.length;
  }
  return guesses.includes(written) ? TYPO : 0;
}
