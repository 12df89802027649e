// Recovers from a redeploy that has removed a hashed file which this page still names.
import { storageKey } from "./place.js";

/**
 * Reloads the page, once for each cause.
 * @param {string} cause
 * @returns {Promise<boolean>} False when it leaves the page as it is.
 */
export async function reloadOnce(cause) {
  const key = storageKey(`reloaded:${cause}`);
  try {
    if (sessionStorage.getItem(key)) return false;
    // On a dead connection, a reload would trade a readable page for the browser's error page.
    if (location.protocol !== "file:" && !(await fetch(location.href, { cache: "reload" })).ok) return false;
    sessionStorage.setItem(key, "yes");
  } catch {
    // That, or storage is blocked and a reload could repeat for ever.
    return false;
  }
  location.reload();
  return true;
}
