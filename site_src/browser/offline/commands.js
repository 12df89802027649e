// Carries out the pages' commands one at a time, and tells every open page how the saved copy stands.
import { bringUpToDate } from "./download.js";
import { abandon, isWanted, name, remove, savedListing } from "./store.js";

/** @import {Command, Status} from "./protocol.js" */

const channel = new BroadcastChannel(name);

/** @type {AbortController | undefined} */
let running;
/** @type {Status} */
let activity = {};

/** @param {Status} now */
async function report(now) {
  activity = now;
  const files = Object.values((await savedListing())?.files ?? {});
  channel.postMessage({ ...activity, saved: files.reduce((sum, [, bytes]) => sum + bytes, 0) });
}

/** @param {AbortSignal} signal */
async function save(signal) {
  try {
    await bringUpToDate(signal, (percent) => percent !== activity.percent && report({ percent }));
    await report({});
  } catch (error) {
    if (signal.aborted) return;
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    if (isFull) await abandon().catch(() => {});
    await report({ failure: isFull ? "space" : "connection" });
  }
}

/** @param {Command} command */
export async function obey(command) {
  if (command === "remove") {
    running?.abort();
    running = undefined;
    await navigator.locks.request(name, remove);
    return report({});
  }
  const shouldSave = command === "save" || (await isWanted());
  if (running || !shouldSave) return report(running ? activity : {});
  running = new AbortController();
  const { signal } = running;
  report(command === "save" ? { percent: 0 } : {});
  await navigator.locks.request(name, () => save(signal));
  if (!signal.aborted) running = undefined;
}
