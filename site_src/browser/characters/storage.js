// This ruleset's part of the browser's storage. What storage refuses is held by the tab, through reloads.
import { rulesetId, storageKey } from "../site/place.js";

const prefix = storageKey(`characters:${rulesetId}:`);

/** @type {Map<string, string>} */
const unsaved = new Map(history.state?.unsaved);

/** @param {string} id */
export const characterKey = (id) => `character:${id}`;

/** @param {string} id */
export const playKey = (id) => `play:${id}`;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} Undefined when storage is full or blocked.
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Keeps a value with this tab's history entry.
 * @param {object} values
 * @param {string} [address]
 */
export const remember = (values, address) =>
  history.replaceState({ ...history.state, ...values, unsaved: [...unsaved] }, "", address);

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(prefix + key)) ?? "";

export function savedIds() {
  const start = characterKey("");
  const stored = (attempt(Object.keys) ?? []).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
  return [...new Set([...stored, ...unsaved.keys()])].flatMap((key) =>
    key.startsWith(start) ? key.slice(start.length) : [],
  );
}

/**
 * Also tries again whatever was refused before.
 * @param {string} key
 * @param {string} text Empty removes it.
 */
export function write(key, text) {
  if (text) unsaved.set(key, text);
  else {
    unsaved.delete(key);
    attempt((storage) => storage.removeItem(prefix + key));
  }
  for (const [key, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(prefix + key, text);
      unsaved.delete(key);
    });
  }
  if (unsaved.size || history.state?.unsaved?.length) remember({});
}

export const hasUnsaved = () => unsaved.size > 0;

/**
 * @param {(clash: string) => void} listener Called when another tab may have changed something. If this
 *   tab held an unsaved value for the same key, it gives that up, and `clash` is the key.
 */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith(prefix)) return;
    const own = key?.slice(prefix.length) ?? "";
    listener(unsaved.delete(own) ? own : "");
  });
  addEventListener("pageshow", (event) => event.persisted && listener(""));
}
