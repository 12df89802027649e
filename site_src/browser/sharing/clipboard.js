// Puts text on the clipboard.
import { announce } from "../site/dom.js";

/**
 * The way that works on plain http, such as a preview opened on a phone.
 * @param {string} text
 */
function copyByCommand(text) {
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  return isCopied;
}

/**
 * Call it during a click. Safari allows no wait before the call, but does take a promise.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} False when the browser refused, which the reader has been told.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return true;
  } catch {
    if (copyByCommand(await text)) return true;
    announce("The browser did not allow copying.");
    return false;
  }
}
