// Small pieces of English.

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {(string | number | null | undefined | false)[]} parts Empty ones are left out. */
export const dotted = (parts) => parts.filter(Boolean).join(" · ");
