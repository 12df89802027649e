// Chooses the lines of a page that best show why it was found, and the words in them to mark.
import { fit, UNSPACED, wordsOf } from "./words.js";

/** @import {Passage} from "./files.js" */
/** @import {Term} from "./words.js" */
/** @typedef {{anchor: string, heading: string, text: string, isOpening: boolean, folded: string}} Sentence */

const LEAD_IN = 30; // characters
const LENGTH = 220;

/** @type {WeakMap<Passage[], Sentence[]>} */
const sentencesByPage = new WeakMap();

/** @param {string} text */
const foldedOf = (text) => ` ${wordsOf(text).join(" ")} `;

/** @param {Passage[]} passages */
function sentencesOf(passages) {
  const sentences =
    sentencesByPage.get(passages) ??
    passages.flatMap(([anchor, heading, whole], passage) => {
      const texts = passage === 0 ? [whole] : whole.split(/(?<=[.!?]) (?=[^a-z])|\n/);
      return texts.filter(Boolean).map((text, at) => {
        const folded = foldedOf(`${heading} ${text}`);
        return { anchor, heading, text, isOpening: at === 0, folded };
      });
    });
  sentencesByPage.set(passages, sentences);
  return sentences;
}

/**
 * The place of the sentence with the most terms. A term that is rare on the page counts for more.
 * @param {Sentence[]} sentences
 * @param {Term[]} terms
 */
function bestSentence(sentences, terms) {
  const phrase = ` ${terms.map((term) => term.word).join(" ")}`;
  const scores = sentences.map(() => 0);
  for (const { word, forms, guesses } of terms) {
    const needles = [...forms, ...guesses]
      .map((form) => ` ${form} `)
      .concat(word.length > 2 ? ` ${word}` : []);
    /** @param {string} folded */
    const isIn = (folded) => needles.some((needle) => folded.includes(needle));
    const holders = sentences.flatMap((sentence, at) => (isIn(sentence.folded) ? at : []));
    for (const at of holders) {
      const { heading, isOpening, folded } = sentences[at];
      const opensTopic = isOpening && isIn(foldedOf(heading));
      scores[at] +=
        (1 + 0.6 * Number(opensTopic) + 0.3 * Number(folded.includes(phrase))) /
        Math.log2(3 + holders.length);
    }
  }
  return scores.reduce((best, score, at) => (score > scores[best] ? at : best), 0);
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
  const best = bestSentence(sentences, terms);
  const { anchor = "", heading = "", text = "" } = sentences[best] ?? {};
  const [before, match] = splitAtMatches(text, terms);
  const isFar = match && before.length > 2 * LEAD_IN;
  const cut = isFar ? before.length - LEAD_IN + before.slice(-LEAD_IN).indexOf(" ") + 1 : 0;
  const next = sentences[best + 1];
  const following = best > 0 && anchor && next?.anchor === anchor ? ` ${next.text}` : "";
  return { anchor, heading, text: (cut ? "…" : "") + (text + following).slice(cut, cut + LENGTH) };
}
