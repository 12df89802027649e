// Search. The dialog loads this on demand; the search page keeps its query in the address.
import { startPanel } from "../search/panel.js";
import { find } from "../site/dom.js";
import { rulesetId } from "../site/place.js";

const form = /** @type {HTMLFormElement} */ (find("form.search"));
const dialog = form.closest("dialog");

if (dialog) {
  startPanel(form, rulesetId);
  // A link to a heading on this page loads nothing, and would leave the dialog in the way.
  find("ol", form).addEventListener("click", (event) => event.ctrlKey || event.metaKey || dialog.close());
} else {
  const box = /** @type {HTMLInputElement} */ (find("[name=q]", form));
  const parameters = new URLSearchParams(location.search);
  box.value ||= parameters.get("q") ?? "";
  box.addEventListener("input", () => {
    parameters.set("q", box.value);
    history.replaceState(null, "", `?${parameters}`);
  });
  startPanel(form, parameters.get("in") ?? undefined);
}
