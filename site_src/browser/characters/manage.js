// The controls for switching, naming, sharing, exporting, importing and deleting characters.
import { announce, find, findAll } from "../site/dom.js";
import { numbersFragment } from "../site/numbers.js";
import { damaged, Unreadable } from "./format.js";
import { fromFragment, LINK_START, toFragment } from "./link.js";
import { showOptions } from "./lists.js";
import { hasUnsaved, isStranded, remember, savedIds } from "./storage.js";

/** @import {Library} from "./library.js" */

const LARGEST_FILE = 1_000_000;

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (find(`#${id}`));

/** @type {(source: string, error: unknown) => void} */
function report(source, error) {
  if (!(error instanceof Unreadable)) throw error;
  find("#failure").textContent = `That ${source} ${error.message}. Your characters are unchanged.`;
}

/** @param {Library} library */
async function openLink(library) {
  try {
    const text = await fromFragment(location.hash);
    library.visit(library.parse(text), JSON.parse(text).play);
  } catch (error) {
    library.resume();
    report("link", error);
  }
}

/** @type {(library: Library, file: File) => Promise<void>} */
async function importFile(library, file) {
  try {
    if (file.size > LARGEST_FILE) throw damaged();
    library.add(library.parse(await file.text()));
    announce(`Imported ${library.character.name}.`);
  } catch (error) {
    report("file", error);
  }
}

/** @param {Library} library */
function exportFile(library) {
  const href = URL.createObjectURL(new Blob([library.text(2)], { type: "application/json" }));
  const download = `${library.character.name || "character"}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** @param {Library} library */
async function share(library) {
  const box = /** @type {HTMLInputElement} */ (find("#share-link"));
  box.value = new URL(`planner.html${await toFragment(library.text())}`, location.href).href;
  find("#share-status").textContent = "";
  dialog("share").showModal();
  find("#copy-link").onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      find("#share-status").textContent = "Copied.";
    } catch {
      find("#share-status").textContent = "This browser would not copy it. Copy the selected link yourself.";
    }
  };
}

/** @param {Library} library */
function show(library) {
  const { id, origin, character, pools } = library;
  const saved = library.saved();
  const options = saved.map((each) => /** @type {[string, string]} */ ([each.id, each.character.name]));
  if (!id) options.unshift(["", origin ? `${character.name} (not saved)` : "Unnamed"]);
  showOptions(find("#character"), options, id);
  /** @type {HTMLInputElement} */ (find("#character-name")).value = character.name;
  find("#failure").textContent = "";
  const notices = { [origin]: true, unsaved: hasUnsaved(), unreadable: savedIds().length > saved.length };
  for (const notice of findAll("[data-notice]")) notice.hidden = !notices[notice.dataset.notice ?? ""];
  find('[data-do="confirm-delete"]').hidden = !id;
  find("#delete-name").textContent = character.name;

  const slugs = pools.flatMap((pool) => [...pool.maneuvers, ...pool.stances].map(({ slug }) => slug));
  const cards = /** @type {HTMLAnchorElement} */ (find("#print-cards"));
  cards.search = `m=${slugs}`;
  cards.hash = numbersFragment(library.numbers());
  cards.hidden = !slugs.length;
}

/**
 * Wires the controls, and opens the character that the address or the tab calls for.
 * @param {Library} library
 */
export async function manageCharacters(library) {
  const file = /** @type {HTMLInputElement} */ (find("#import-file"));
  const chooser = /** @type {HTMLSelectElement} */ (find("#character"));
  const name = /** @type {HTMLInputElement} */ (find("#character-name"));
  /** @type {Record<string, () => void>} */
  const actions = {
    manage: () => dialog("manage").showModal(),
    share: () => share(library),
    keep: () => library.keep(),
    new: () => library.open(""),
    duplicate: () => library.add(library.character),
    export: () => exportFile(library),
    import: () => file.click(),
    "confirm-delete": () => dialog("delete").showModal(),
    delete: () => library.remove(),
  };
  for (const button of findAll("[data-do]")) {
    button.onclick = () => {
      button.closest("dialog")?.close();
      actions[button.dataset.do ?? ""]();
    };
  }
  chooser.onchange = () => library.open(chooser.value);
  name.onchange = () => library.rename(name.value.trim());
  file.onchange = async () => {
    if (file.files?.length) await importFile(library, file.files[0]);
    file.value = "";
  };

  // The other tool must open this tab's character, even one that storage does not hold.
  const sibling = /** @type {HTMLAnchorElement} */ (find("#other-tool"));
  sibling.onclick = async (event) => {
    library.activate();
    if (!library.origin && !(hasUnsaved() && isStranded())) return;
    event.preventDefault();
    const play = library.origin === "shared" ? undefined : library.play;
    location.assign(
      sibling.href + (await toFragment(JSON.stringify({ ...JSON.parse(library.text()), play }))),
    );
  };

  library.addEventListener("change", () => show(library));
  const isLink = () => location.hash.startsWith(LINK_START);
  addEventListener("hashchange", () => (isLink() ? openLink(library) : remember({ id: library.id })));
  if (isLink()) await openLink(library);
  else library.resume();
}
