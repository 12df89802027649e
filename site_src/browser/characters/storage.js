// This ruleset's part of the browser's storage. What storage refuses is held by the tab.
import { rulesetId, storageKey } from "../site/place.js";

const prefix = storageKey(`characters:${rulesetId}:`);

/** @param {string} id */
export const characterKey = (id) => `character:${id}`;

/** @param {string} id */
export const playKey = (id) => `play:${id}`;

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Undefined when storage is full or blocked.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {Map<string, string>} */
const loadHeld = () =>
  new Map(history.state?.unsaved ?? attempt(() => JSON.parse(sessionStorage.getItem(prefix) ?? "[]")));

let unsaved = loadHeld();

/** Session storage has a quota of its own, and follows the tab from page to page. */
function holdInSession() {
  attempt(() => sessionStorage.removeItem(prefix));
  return !!attempt(() => {
    sessionStorage.setItem(prefix, JSON.stringify([...unsaved]));
    return true;
  });
}

let inSession = holdInSession();

/** Whether only this page's history entry can hold what storage refuses. */
export const isStranded = () => !inSession;

/**
 * Keeps a value with this tab's history entry.
 * @param {object} values
 * @param {string} [address]
 */
export const remember = (values, address) =>
  history.replaceState(
    { ...history.state, ...values, unsaved: inSession ? null : [...unsaved] },
    "",
    address,
  );

function hold() {
  inSession &&= holdInSession();
  if (!inSession) remember({});
}

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(prefix + key)) ?? "";

export function savedIds() {
  const start = characterKey("");
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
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
    attempt(() => localStorage.removeItem(prefix + key));
  }
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(prefix + key, text);
      unsaved.delete(key);
    });
  }
  hold();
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
    const isClash = unsaved.delete(own);
    if (isClash) hold();
    listener(isClash ? own : "");
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    unsaved = loadHeld();
    listener("");
  });
}
