// Saves a file from the API. A plain download link would fail without a word if it were refused.

import { get } from "../lib/api.js";
import { h } from "./dom.js";

/**
 * Throws a Problem if the file cannot be had.
 * @param {string} path under /api/v1
 * @param {string} filename
 */
export async function download(path, filename) {
  const file = await get(path, { file: true, retry: false });
  h("a", { href: URL.createObjectURL(file), download: filename }).click();
}
