// The player's saved characters, and the one that this tab has open.
import { blankCharacter, enteredBy, followAliases, isSame, LONGEST_NAME } from "../rules/character.js";
import { review } from "../rules/legality.js";
import { poolsOf } from "../rules/pools.js";
import { announce } from "../site/dom.js";
import { pinNumbers, storedNumbers, storeNumbers } from "../site/numbers.js";
import { rulesetId } from "../site/place.js";
import { readCharacter, writeCharacter } from "./format.js";
import {
  characterKey,
  isStranded,
  onChangeElsewhere,
  playKey,
  read,
  remember,
  savedIds,
  write,
} from "./storage.js";

/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {Review} from "../rules/legality.js" */
/** @import {Pool} from "../rules/pools.js" */
/** @import {Numbers} from "../site/numbers.js" */

/** @typedef {{character?: Character, play?: string}} Change */

const ACTIVE = "active";

/** Sends a "change" event whenever there is something new to show. */
export class Library extends EventTarget {
  /** Empty while the open character is not one of the saved ones. */
  id = "";
  /** @type {"" | "shared" | "orphaned"} Why it is not, unless it is simply new. */
  origin = "";
  character = blankCharacter();
  /** The tracker's record of it, as text. */
  play = "";
  /** @type {(edited: Character) => string} Gives that record as an edit leaves it. */
  playAfter = () => this.play;
  /** @type {Review} */
  review = { steps: [], known: new Map(), broken: new Map(), unplaced: [] };
  /** @type {Pool[]} */
  pools = [];
  /** @type {Character[]} */
  past = [];

  /** @param {Catalog} catalog */
  constructor(catalog) {
    super();
    this.catalog = catalog;
    onChangeElsewhere((clash) => {
      this.#catchUp(clash);
      this.dispatchEvent(new Event("change"));
    });
  }

  /** @type {(text: string) => Character} */
  parse = (text) => followAliases(this.catalog, readCharacter(text, rulesetId ?? ""));

  /** @type {(indent?: number) => string} */
  text = (indent) => writeCharacter(this.character, rulesetId ?? "", indent);

  /** @param {string} id */
  #load(id) {
    try {
      return this.parse(read(characterKey(id)));
    } catch {
      return undefined;
    }
  }

  /** By name. One that cannot be read is left out, and left as it is. */
  saved() {
    const all = savedIds().map((id) => ({ id, character: this.#load(id) }));
    return all
      .flatMap(({ id, character }) => (character ? { id, character } : []))
      .sort((a, b) => a.character.name.localeCompare(b.character.name));
  }

  /** @param {Character} character */
  #show(character) {
    this.character = character;
    this.review = review(this.catalog, character);
    this.pools = poolsOf(this.catalog, character, this.review.known);
    pinNumbers(this.numbers());
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} id
   * @param {Library["origin"]} [origin]
   * @param {string} [play] Of a character that is not saved.
   */
  #turnTo(id, origin = "", play = "") {
    Object.assign(this, { id, origin, play: id ? read(playKey(id)) : play, past: [] });
    remember({ id }, origin ? undefined : location.pathname);
  }

  /** Opens what this tab had open, or else the active character. */
  resume() {
    const id =
      [history.state?.id, read(ACTIVE)].find((id) => id && this.#load(id)) ?? this.saved()[0]?.id ?? "";
    this.#turnTo(id);
    this.#show(this.#load(id) ?? blankCharacter());
    if (storedNumbers()?.character?.id === id) this.activate();
  }

  /** @param {string} id Empty starts a new character. */
  open(id) {
    this.#turnTo(id);
    this.#show(this.#load(id) ?? blankCharacter());
    this.activate();
  }

  /**
   * Shows a character from a link. Nothing is stored until the player keeps or changes it.
   * @param {Character} character
   * @param {string} [play] Comes with the player's own, when the other tool could not store it.
   */
  visit(character, play) {
    const twin = this.saved().find((each) => isSame(each.character, character));
    this.#turnTo(twin?.id ?? "", twin ? "" : play === undefined ? "shared" : "orphaned", play);
    this.#show(character);
    if (play !== undefined && isStranded()) this.update(() => ({ play }));
  }

  /**
   * The name, with a number if another character has it.
   * @param {string} wanted
   */
  #freeName(wanted) {
    const names = new Set(
      this.saved().flatMap(({ id, character }) => (id === this.id ? [] : character.name)),
    );
    let name = wanted;
    for (let copy = 2; names.has(name); copy++) name = `${wanted.slice(0, LONGEST_NAME - 4)} ${copy}`;
    return name;
  }

  /**
   * Saves it beside the others, under a name of its own.
   * @param {Character} character
   */
  add(character, play = "") {
    this.#turnTo(crypto.getRandomValues(new Uint32Array(2)).join("-"));
    this.#save({ character: { ...character, name: this.#freeName(character.name || "Unnamed") }, play });
  }

  /** Makes sure that the open character is a saved one. */
  keep() {
    if (!this.id) this.add(this.character, this.play);
  }

  /** @param {Change} change */
  #save({ character, play = this.play }) {
    if (character) write(characterKey(this.id), writeCharacter(character, rulesetId ?? ""));
    if (play !== this.play) write(playKey(this.id), play);
    this.play = play;
    if (character) this.#show(character);
    else this.dispatchEvent(new Event("change"));
    this.activate();
  }

  /** @param {() => Change} change Called once this tab has what any other has stored. */
  update(change) {
    this.#catchUp("");
    this.keep();
    this.#save(change());
  }

  /** @param {(character: Character) => Character} change */
  edit(change) {
    this.update(() => {
      const character = change(this.character);
      if (isSame(character, this.character)) return {};
      this.past.push(this.character);
      return { character, play: this.playAfter(character) };
    });
  }

  /** @param {string} wanted Empty leaves the name as it is. */
  rename(wanted) {
    this.edit((character) => (wanted ? { ...character, name: this.#freeName(wanted) } : character));
    if (wanted && wanted !== this.character.name)
      announce(`Another character has that name, so this one is ${this.character.name}.`);
  }

  undo() {
    this.#catchUp("");
    if (this.past.length) this.#save({ character: this.past.pop() });
  }

  remove() {
    if (storedNumbers()?.character?.id === this.id) storeNumbers(undefined);
    for (const key of [characterKey(this.id), playKey(this.id), ACTIVE]) write(key, "");
    this.open(this.saved()[0]?.id ?? "");
  }

  /** @returns {Numbers} */
  numbers() {
    const known = this.pools.flatMap((pool) =>
      [...pool.maneuvers, ...pool.stances].map(({ slug }) => [slug, pool.class]),
    );
    const character = { id: this.id, name: this.character.name, known: Object.fromEntries(known) };
    return { entered: enteredBy(this.character), character };
  }

  /** Makes the open character the one whose numbers the ruleset's other pages show. */
  activate() {
    if (!this.id) return;
    write(ACTIVE, this.id);
    storeNumbers(this.numbers());
  }

  /**
   * Takes in another tab's changes. Undo starts afresh, so that it cannot wipe them out.
   * @param {string} clash
   */
  #catchUp(clash) {
    if (!this.id) return;
    // Read first, because a deletion takes the character first.
    const play = read(playKey(this.id));
    const stored = this.#load(this.id);
    if (!stored || clash === characterKey(this.id)) return this.#turnTo("", "orphaned", this.play);
    this.play = play;
    if (!isSame(stored, this.parse(this.text()))) {
      this.past = [];
      this.#show(stored);
      announce("Updated from another tab.");
    }
  }
}
