// Runs the search box and its list of results, in the dialog or on the search page.
import { loadData } from "../site/data.js";
import { find, findAll } from "../site/dom.js";
import { search } from "./engine.js";
import { openIndex } from "./files.js";
import { IN_NAME, SOME_WORDS } from "./rank.js";
import { Result } from "./result.js";

/** @import {Answer} from "./engine.js" */
/** @import {Index} from "./files.js" */

const FIRST_RESULTS = 10;
const MORE_RESULTS = 30;
// Excerpts are the largest download, so they wait for a pause in the typing.
const PAUSE_MS = 300;

/**
 * @param {HTMLFormElement} form
 * @param {string | undefined} rulesetId The ruleset whose pages come first.
 */
export function startPanel(form, rulesetId) {
  const box = /** @type {HTMLInputElement} */ (find("[name=q]", form));
  const [list, status, more] = ["ol", "[role=status]", ".more"].map((selector) => find(selector, form));
  const hint = status.textContent;
  const links = () => findAll("a", list);
  /** @type {Map<number, Result>} */
  const results = new Map();
  /** @type {Index | undefined} */
  let opened;
  let wanted = FIRST_RESULTS;
  let latest = 0;
  let running = update();

  /** Shows the results for what the box holds, unless a later keystroke overtakes it. */
  async function update() {
    const turn = ++latest;
    const isStale = () => turn !== latest;
    list.ariaBusy = "true";
    try {
      const contents = await loadData("search/index");
      if (!opened) {
        opened = openIndex(contents, loadData);
        // A file that fails here is asked for again, and reported, when a result needs it.
        opened.warm().catch(() => {});
      }
      for await (const answer of search(opened, box.value, rulesetId, wanted)) {
        if (!isStale()) await show(opened, answer, isStale);
        if (isStale()) return;
      }
    } catch (error) {
      if (isStale()) return;
      list.replaceChildren();
      more.hidden = true;
      status.textContent = "Search did not load. Check your connection and try again.";
      console.warn(error);
    }
    list.ariaBusy = "false";
  }

  /**
   * @param {Index} index
   * @param {Answer} answer
   * @param {() => boolean} isStale
   */
  async function show(index, { terms, hits, isComplete }, isStale) {
    const shown = await Promise.all(
      hits.slice(0, wanted).map(async ({ page, grade }) => {
        const card = await index.card(page);
        const result = results.get(page) ?? new Result(card);
        results.set(page, result);
        return { page, grade, result };
      }),
    );
    if (isStale()) return;
    for (const [at, { grade, result }] of shown.entries()) {
      result.show(terms, grade >= IN_NAME);
      if (list.children[at] !== result.element) list.insertBefore(result.element, list.children[at] ?? null);
    }
    while (list.children.length > shown.length) list.lastElementChild?.remove();
    if (!isComplete) return;

    more.hidden = hits.length <= wanted;
    status.textContent = terms.length ? describe(hits) : hint;
    const bare = shown.filter(({ result }) => !result.passages);
    /** @param {typeof shown} some */
    const addExcerpts = (some) =>
      // Without its excerpt, a result still leads to its page.
      Promise.allSettled(
        some.map(async ({ page, result }) => result.showExcerpt(await index.passages(page))),
      );
    setTimeout(
      () => isStale() || addExcerpts(bare.filter(({ result }) => !result.mayLinkDeep)),
      latest > 1 ? PAUSE_MS : 0,
    );
    await addExcerpts(bare.filter(({ result }) => result.mayLinkDeep));
  }

  /** @param {Answer["hits"]} hits */
  function describe(hits) {
    if (!hits.length) return "No results. Try fewer words, or the start of a name.";
    if (hits[0].grade === SOME_WORDS) return "No page has all of those words. These have some:";
    return hits.length > wanted
      ? `The best ${wanted} results`
      : `${hits.length} result${hits.length > 1 ? "s" : ""}`;
  }

  box.addEventListener("input", () => {
    wanted = FIRST_RESULTS;
    running = update();
  });
  more.addEventListener("click", async () => {
    const firstNew = wanted;
    wanted += MORE_RESULTS;
    running = update();
    await running;
    links()[firstNew]?.focus();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const turn = latest;
    await running;
    if (turn === latest) links()[0]?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const stops = [box, ...links(), more];
      stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
    } else if (/^(\S|Backspace)$/.test(event.key)) {
      box.focus();
    }
  });
}
