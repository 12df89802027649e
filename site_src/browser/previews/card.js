// Makes the card that previews an entry, and places it beside its link.
import { findAll, stamp } from "../site/dom.js";
import { loadEntry } from "../site/entries.js";
import { showScaledValues } from "../site/scaled.js";

const GAP = 6;
const MARGIN = 8;

/**
 * @param {string} address
 * @param {string} anchor The heading that the link points to, if any.
 */
export async function makeCard(address, anchor) {
  const entry = await loadEntry(address);
  if (!entry) return undefined;
  const heading = findAll(".prose > [data-anchor]", entry).find((each) => each.dataset.anchor === anchor);
  while (heading?.previousSibling) heading.previousSibling.remove();
  // The keyboard cannot enter a card, so nothing in it may be a control.
  for (const part of findAll(".source, .stat-block .chips", entry)) part.remove();
  for (const control of findAll("a, details, summary", entry)) control.replaceWith(...control.childNodes);
  for (const box of findAll("[tabindex]", entry)) box.removeAttribute("tabindex");
  const card = stamp("preview-card");
  card.append(entry);
  await showScaledValues(card);
  return card;
}

/**
 * Drops text from the end until the card fits its height.
 * @param {HTMLElement} card
 */
function trim(card) {
  const blocks = findAll(".prose > *, .prose > * > li, .prose tbody > tr", card);
  for (let last = blocks.pop(); last; last = blocks.pop()) {
    const overflows = card.scrollHeight > card.clientHeight;
    const isLeftBare = card.matches(".cut") && last.matches("h2, h3, h4, ul:not(:has(li)), ol:not(:has(li))");
    if (!overflows && !isLeftBare) return;
    card.classList.add("cut");
    if (blocks.length) last.remove();
  }
}

/**
 * Below the link if it fits, else above; never over it.
 * @param {HTMLElement} card It is showing.
 * @param {HTMLElement} link
 */
export function placeCard(card, link) {
  const { top, bottom, left } = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [above, below] = [top - GAP - MARGIN, clientHeight - bottom - GAP - MARGIN];
  card.style.setProperty("--room", `${Math.max(above, below)}px`);
  trim(card);
  const { offsetWidth, offsetHeight } = card;
  card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, clientWidth - offsetWidth - MARGIN))}px`;
  card.style.top = `${scrollY + (offsetHeight <= below + 1 ? bottom + GAP : top - GAP - offsetHeight)}px`;
}
