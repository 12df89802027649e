// Drives the search engine over a hosted site's data, with no page around it.
import { search } from "../../site_src/browser/search/engine.js";
import { openIndex } from "../../site_src/browser/search/files.js";

/**
 * @param {string} root The site's address.
 * @param {[ruleset: string | null, query: string][]} queries
 * @returns The addresses of each query's first five results, and the files that it took to find them.
 */
export async function topFives(root, queries) {
  document.documentElement.dataset.root = root;
  const { loadData } = await import("../../site_src/browser/site/data.js");
  const loaded = new Set();
  const index = openIndex(await loadData("search/index"), (name) => loaded.add(name) && loadData(name));
  const found = [];
  for (const [ruleset, query] of queries) {
    const { hits } = (await Array.fromAsync(search(index, query, ruleset, 10))).at(-1);
    const cards = await Promise.all(hits.slice(0, 5).map(({ page }) => index.card(page)));
    found.push(cards.map((card) => card.address));
  }
  return { found, loaded: [...loaded] };
}
