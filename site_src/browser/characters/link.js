// A character in a link's fragment, which never reaches the server.
import { damaged } from "./format.js";

export const LINK_START = "#character=";
const LONGEST_PAYLOAD = 20_000;

/**
 * The "deflate" format ends in a checksum, so a link that was cut or altered fails to open.
 * @param {string} text
 */
export async function toFragment(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await new Response(packed).arrayBuffer())));
  return LINK_START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export async function fromFragment(fragment) {
  try {
    const base64 = fragment
      .slice(LINK_START.length, LONGEST_PAYLOAD)
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await new Response(
      new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")),
    ).text();
  } catch {
    throw damaged();
  }
}
