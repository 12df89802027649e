// Loads previews when a mouse or the keyboard first reaches a link, so that a phone never does.
import { loadScript } from "../site/data.js";

/** @param {Event} event */
function launch(event) {
  const target = /** @type {Element} */ (event.target);
  const isPointing =
    event instanceof PointerEvent ? event.pointerType !== "touch" : target.matches(":focus-visible");
  const script = document.getElementById("_preview-card")?.dataset.script;
  if (script && isPointing && target.closest("main a")) loadScript(script).catch(() => {});
}

document.addEventListener("pointerover", launch);
document.addEventListener("focusin", launch);
