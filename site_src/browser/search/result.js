// Draws one result: its name and statistics at once, and its excerpt when that has loaded.
import { capitalized } from "../rules/words.js";
import { find, stamp } from "../site/dom.js";
import { urlOf } from "../site/place.js";
import { excerptOf, splitAtMatches } from "./excerpt.js";
import { fit, wordsOf } from "./words.js";

/** @import {Card, Passage} from "./files.js" */
/** @import {Term} from "./words.js" */

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @param {Term[]} terms
 * @param {number} [shortestPrefix]
 */
function write(element, text, terms, shortestPrefix) {
  const pieces = splitAtMatches(text, terms, shortestPrefix);
  const key = pieces.join("\n");
  if (written.get(element) === key) return;
  written.set(element, key);
  element.replaceChildren(
    ...pieces.map((piece, at) =>
      at % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
    ),
  );
}

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

export class Result {
  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    const level = card.level === null ? "" : `level ${card.level}`;
    const parts = [card.kind, card.discipline, `${level} ${card.type}`.trim()];
    this.about = parts.filter(Boolean).map(capitalized).join(" · ");
    this.words = wordsOf([card.name, ...parts].join(" "));
    this.element = stamp("_search-result", { ruleset: card.ruleset ?? "" });
    if (card.color) this.element.style.setProperty("--color", card.color);
    /** @type {HTMLAnchorElement} */
    this.link = find("a", this.element);
    /** @type {Term[]} */
    this.terms = [];
    /** @type {Term[]} The terms that only an excerpt can show. */
    this.unseen = [];
    /** @type {Passage[] | undefined} */
    this.passages = undefined;
  }

  /**
   * @param {Term[]} terms
   * @param {boolean} isNamed Found by its name or an alias, and so wanted as a whole.
   */
  show(terms, isNamed) {
    this.terms = terms;
    this.unseen = isNamed ? [] : terms.filter((term) => !this.words.some((word) => fit(term, word)));
    this.link.href = urlOf(this.card.address);
    write(find("b", this.link), this.card.name, terms, isNamed ? 1 : undefined);
    write(find(".about", this.link), this.about, isNamed ? [] : terms);
    if (this.passages) this.showExcerpt(this.passages);
  }

  /** Whether the link may turn out to lead to a heading. A maneuver is short, and read from the top. */
  get mayLinkDeep() {
    return this.unseen.length > 0 && this.card.kind !== "maneuver";
  }

  /** @param {Passage[]} passages */
  showExcerpt(passages) {
    this.passages = passages;
    const { anchor, heading, text } = excerptOf(passages, this.unseen);
    const isDeep = anchor && this.mayLinkDeep;
    if (isDeep) this.link.hash = anchor;
    write(find(".heading", this.link), isDeep ? ` › ${heading}` : "", this.terms);
    write(find(".excerpt", this.link), text, this.terms);
  }
}
