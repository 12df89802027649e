// Which links have a preview.
import { rulesetId, rulesetRoot, urlOf } from "../site/place.js";

const ENTRY = /^((?:maneuvers|disciplines|classes|rules)\/[^/?#]+\.html)(?:\?[^#]*)?(?:#(.*))?$/;
const folder = urlOf(rulesetRoot);

/** @typedef {{link: HTMLAnchorElement, address: string, anchor: string}} Target */

/**
 * @param {EventTarget | null} element
 * @returns {Target | undefined} The link around it, if that leads to another entry of this ruleset.
 */
export function targetAt(element) {
  const link = element instanceof Element && element.closest("main a[href]");
  if (!(link instanceof HTMLAnchorElement) || rulesetId === undefined) return undefined;
  const found = link.href.startsWith(folder) && ENTRY.exec(link.href.slice(folder.length));
  if (!found || link.pathname === location.pathname) return undefined;
  return { link, address: rulesetRoot + decodeURI(found[1]), anchor: decodeURI(found[2] ?? "") };
}
