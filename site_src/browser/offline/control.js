// Attaches the manifest and the service worker, and runs the control that saves the site.
import { announce, find } from "../site/dom.js";
import { siteRoot, urlOf } from "../site/place.js";
import { offlineName } from "./protocol.js";

/** @import {Command, Status} from "./protocol.js" */

// A browser stops a worker that runs for minutes. Asking again makes it carry on.
const NUDGE_MS = 15_000;

/** @param {Status} status */
function describe({ saved, percent, failure }) {
  if (saved) {
    const size = `Saved on this device (${Math.max(saved / 1e6, 0.1).toFixed(1)} MB).`;
    if (failure === "space") return `${size} There is no room to update it.`;
    return percent === undefined ? size : `${size} Updating…`;
  }
  if (failure === "space") return "Not saved: this device is short of space.";
  if (failure === "host") return "Not saved: some of the site's files are missing or altered.";
  if (failure) return "Not saved yet: the download was cut short.";
  return percent === undefined ? "" : "Saving. You can keep reading.";
}

/**
 * @param {HTMLElement} control
 * @param {(command: Command) => void} send
 */
function connect(control, send) {
  const button = find("button", control);
  const progress = /** @type {HTMLProgressElement} */ (find("progress", control));
  const note = find("small", control);
  /** @type {Status} */
  let status = {};
  let nudge = 0;
  const isFirstSave = () => !status.saved && status.percent !== undefined;

  new BroadcastChannel(offlineName(siteRoot)).onmessage = ({ data }) => {
    const wasFirstSave = isFirstSave();
    status = data;
    const text = describe(status);
    button.textContent = status.saved
      ? "Remove saved copy"
      : isFirstSave()
        ? "Stop saving"
        : "Save for offline";
    note.textContent = text;
    progress.value = status.percent ?? 0;
    progress.hidden = status.percent === undefined;
    control.hidden = false;
    if (text && wasFirstSave && !isFirstSave()) announce(text);
    clearTimeout(nudge);
    if (!progress.hidden) nudge = window.setInterval(send, NUDGE_MS, "refresh");
  };
  button.addEventListener("click", () => {
    if (!status.saved && !isFirstSave()) {
      send("save");
      navigator.storage.persist?.();
    } else if (navigator.onLine || confirm("You are offline. Remove the saved copy?")) send("remove");
  });
  addEventListener("online", () => send("refresh"));
  // An installed site is brought back to the screen far more often than it is loaded.
  document.addEventListener("visibilitychange", () => document.hidden || send("refresh"));
  send("refresh");
}

/** @param {HTMLElement | null} control The preview server's pages have none. */
async function start(control) {
  const workers = navigator.serviceWorker;
  if (!control) {
    // A built site that was once served on this port may have left its worker.
    if (await (await workers.getRegistration())?.unregister()) location.reload();
    return;
  }
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: urlOf("manifest.webmanifest") }),
  );
  // Not `workers.ready` or `workers.controller`, which may belong to a site that this one is nested in.
  const own = await workers.register(urlOf("worker.js"));
  connect(control, (command) => (own.active ?? own.waiting ?? own.installing)?.postMessage(command));
}

// Where the browser refuses a worker, the control stays hidden.
if (location.protocol !== "file:") start(document.getElementById("_offline")).catch(() => {});
