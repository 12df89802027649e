// The player's saved characters, and the one that this tab has open.
import { blankCharacter, enteredBy, followAliases, LONGEST_NAME } from "../rules/character.js";
import { review } from "../rules/legality.js";
import { poolsOf } from "../rules/pools.js";
import { announce } from "../site/dom.js";
import { pinNumbers, storedNumbers, storeNumbers } from "../site/numbers.js";
import { rulesetId } from "../site/place.js";
import { readCharacter, writeCharacter } from "./format.js";
import { characterKey, onChangeElsewhere, playKey, read, remember, savedIds, write } from "./storage.js";

/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {Review} from "../rules/legality.js" */
/** @import {Pool} from "../rules/pools.js" */
/** @import {Numbers} from "../site/numbers.js" */

const ACTIVE = "active";

/** Sends a "change" event whenever there is something new to show. */
export class Library extends EventTarget {
  /** Empty while the open character is not one of the saved ones. */
  id = "";
  /** @type {"" | "shared" | "orphaned"} Why it is not, unless it is simply new. */
  origin = "";
  character = blankCharacter();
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
   */
  #turnTo(id, origin = "") {
    Object.assign(this, { id, origin, past: [] });
    remember({ id }, origin === "shared" ? undefined : location.pathname);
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
   * Shows a shared character. Nothing is stored until the player keeps or changes it.
   * @param {Character} character
   */
  visit(character) {
    const twin = this.saved().find((each) => JSON.stringify(each.character) === JSON.stringify(character));
    this.#turnTo(twin?.id ?? "", twin ? "" : "shared");
    this.#show(character);
  }

  /**
   * Saves it beside the others, under a name of its own.
   * @param {Character} character
   */
  add(character) {
    const names = new Set(this.saved().map((each) => each.character.name));
    const wanted = character.name || "Unnamed";
    let name = wanted;
    for (let copy = 2; names.has(name); copy++) name = `${wanted.slice(0, LONGEST_NAME - 4)} ${copy}`;
    this.#turnTo(crypto.getRandomValues(new Uint32Array(2)).join("-"));
    this.#save({ ...character, name });
  }

  /** Makes sure that the open character is a saved one. */
  keep() {
    if (!this.id) this.add(this.character);
  }

  /** @param {Character} character */
  #save(character) {
    write(characterKey(this.id), writeCharacter(character, rulesetId ?? ""));
    this.#show(character);
    this.activate();
  }

  /** @param {(character: Character) => Character} change */
  edit(change) {
    this.#catchUp("");
    this.keep();
    this.past.push(this.character);
    this.#save(change(this.character));
  }

  undo() {
    this.#catchUp("");
    const earlier = this.past.pop();
    if (earlier) this.#save(earlier);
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
    const stored = this.#load(this.id);
    if (this.id && (!stored || clash === characterKey(this.id))) {
      this.#turnTo("", "orphaned");
    } else if (stored && writeCharacter(stored, "") !== writeCharacter(this.parse(this.text()), "")) {
      this.past = [];
      this.#show(stored);
      announce("Updated from another tab.");
    }
  }
}
