// The hall's television: a list that is too long for the screen turns its own pages.

import { explain, get } from "../../lib/api.js";
import { setText } from "../../ui/dom.js";
import { stayAwake } from "../real-board/device.js";

const PAGE_MS = 8000;
/** Of the height, so that a row cut off by one page is whole on the next. */
const STEP = 0.8;

let page = 0;

function turnTo() {
  for (const list of document.querySelectorAll(".pages")) {
    const step = list.clientHeight * STEP;
    const pages = 1 + Math.ceil((list.scrollHeight - list.clientHeight) / step);
    list.scrollTop = step * (page % pages);
    const count = /** @type {Element} */ (list.parentElement?.querySelector(".page-count"));
    setText(count, pages > 1 ? `page ${(page % pages) + 1} of ${pages}` : "");
  }
}

/** A request that is being tried again shows "Reconnecting…", so old seats are not trusted. */
async function watchTheLine() {
  await get("/session").catch(explain);
  setTimeout(watchTheLine, PAGE_MS);
}

setInterval(() => {
  page++;
  turnTo();
}, PAGE_MS);
document.addEventListener("renewed", turnTo);
turnTo();
stayAwake();
watchTheLine();
