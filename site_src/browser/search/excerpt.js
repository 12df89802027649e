// Chooses the lines of a page that best show why it was found, and the words in them to mark.
import { fit, UNSPACED, wordsOf } from "./words.js";

/** @import {Passage} from "./files.js" */
/** @import {Term} from "./words.js" */
/** @typedef {{anchor: string, heading: string, text: string, isOpening: boolean, folded: string}} Sentence */

const LEAD_IN = 30; // characters
const LENGTH = 220;

/** @type {WeakMap<Passage[], Sentence[]>} */
const sentencesByPage = new WeakMap();

/** @param {Passage[]} passages */
function sentencesOf(passages) {
  const sentences =
    sentencesByPage.get(passages) ??
    passages.flatMap(([anchor, heading, whole], passage) => {
      const texts = passage === 0 ? [whole] : whole.split(/(?<=[.!?]) (?=[^a-z])|\n/);
      return texts.filter(Boolean).map((text, at) => {
        const folded = ` ${wordsOf(`${heading} ${text}`).join(" ")} `;
        return { anchor, heading, text, isOpening: at === 0, folded };
      });
    });
  sentencesByPage.set(passages, sentences);
  return sentences;
}

/**
 * The text in pieces, of which every second one matches a term.
 * @param {string} text
 * @param {Term[]} terms
 * @param {number} [shortestPrefix]
 */
export function splitAtMatches(text, terms, shortestPrefix) {
  const pieces = [];
  let done = 0;
  const spaced = text.replace(UNSPACED, "\0");
  for (const { 0: run, index } of spaced.matchAll(/\0|[\w\u00c0-\u1fff\u2c00-\u2fff\u3100-\ufdff'’]+/g)) {
    const written = text.slice(index, index + run.length);
    if (wordsOf(written).some((word) => terms.some((term) => fit(term, word, shortestPrefix)))) {
      pieces.push(text.slice(done, index), written);
      done = index + run.length;
    }
  }
  return [...pieces, text.slice(done)];
}

/**
 * @param {Passage[]} passages
 * @param {Term[]} terms The words to show. With none, the page's opening stands for it.
 * @returns {{anchor: string, heading: string, text: string}}
 */
export function excerptOf(passages, terms) {
  if (!terms.length) {
    const text = passages.find((passage) => passage[2])?.[2] ?? "";
    return { anchor: "", heading: "", text: text.slice(0, LENGTH) };
  }
  const sentences = sentencesOf(passages);
  const needles = terms.map(({ word, forms, guesses }) => [
    ...(word.length > 2 ? [` ${word}`] : []),
    ...[...forms, ...guesses].map((form) => ` ${form} `),
  ]);
  const phrase = ` ${terms.map((term) => term.word).join(" ")}`;
  /** @param {string} folded */
  const count = (folded) => needles.filter((forms) => forms.some((form) => folded.includes(form))).length;
  let [best, bestScore] = [0, 0];
  sentences.forEach(({ heading, isOpening, folded }, at) => {
    const inHeading = isOpening && heading ? count(` ${wordsOf(heading).join(" ")} `) : 0;
    const score = count(folded) + 0.6 * inHeading + (folded.includes(phrase) ? 0.5 : 0);
    if (score > bestScore) [best, bestScore] = [at, score];
  });
  const { anchor = "", heading = "", text = "" } = sentences[best] ?? {};
  const [before, match] = splitAtMatches(text, terms);
  const isFar = match && before.length > 2 * LEAD_IN;
  const cut = isFar ? before.length - LEAD_IN + before.slice(-LEAD_IN).indexOf(" ") + 1 : 0;
  const next = sentences[best + 1];
  const following = best > 0 && anchor && next?.anchor === anchor ? ` ${next.text}` : "";
  return { anchor, heading, text: (cut ? "…" : "") + (text + following).slice(cut, cut + LENGTH) };
}
