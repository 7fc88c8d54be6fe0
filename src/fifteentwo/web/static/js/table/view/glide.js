// Cards move by being drawn where they belong and then sliding there from where they were.

import { h } from "../../ui/dom.js";
import { motion } from "../../ui/motion.js";

const GLIDE_MS = 380;
const STAGGER_MS = 60;

/**
 * Makes a row's children match the keys. Those already there stay put, and so keep the focus.
 * @param {HTMLElement} row
 * @param {string[]} keys
 * @param {(key: string, index: number) => {card?: HTMLElement, from?: string}} make for a new key:
 *   its card, and the key of the place that it glides from
 */
export function arrange(row, keys, make) {
  const spots = /** @type {HTMLElement[]} */ ([...row.children]);
  for (const spot of spots) if (!keys.includes(spot.dataset.key ?? "")) spot.remove();
  return keys.map((key, index) => {
    const existing = spots.find((spot) => spot.dataset.key === key);
    if (existing) return existing;
    const { card, from } = make(key, index);
    const spot = h("span", { class: "spot", "data-key": key, "data-from": from }, card);
    return row.insertBefore(spot, row.children[index] ?? null);
  });
}

/**
 * Elements marked `data-key` are followed through the change. A new one comes from the element
 * that its `data-from` names.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function glide(root, change) {
  const duration = motion(GLIDE_MS);
  if (!duration) return change();
  const before = places(root);
  change();
  for (const element of marked(root)) {
    for (const running of element.getAnimations()) running.cancel();
  }
  const after = places(root);
  for (const element of marked(root)) {
    const { key = "", from = "" } = element.dataset;
    const [start, end] = [before.get(key) ?? before.get(from) ?? after.get(from), after.get(key)];
    if (!start || !end) continue;
    const [x, y, scale] = [start.x - end.x, start.y - end.y, start.width / end.width];
    if (Math.hypot(x, y, start.width - end.width) < 1) continue;
    // The cards of a hand leave the deck one after another.
    const place = [...(element.parentElement?.children ?? [])].indexOf(element);
    const delay = from === "deck" && !before.has(key) ? motion(STAGGER_MS) * place : 0;
    element.animate(
      {
        transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"],
        opacity: [delay ? 0 : 1, 1, 1, 1],
      },
      { duration, delay, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" },
    );
  }
}

/**
 * Turns a card face up.
 * @param {Element} card
 * @param {number} [delay] in ms at normal speed
 */
export function turnUp(card, delay = 0) {
  const timing = { duration: motion(300), delay: motion(delay), easing: "ease-out" };
  card.animate(
    { transform: ["perspective(40rem) rotateY(90deg)", "perspective(40rem) rotateY(0deg)"] },
    { ...timing, fill: "backwards" },
  );
}

/** @param {HTMLElement} root */
const marked = (root) =>
  /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]"));

/** @param {HTMLElement} root */
function places(root) {
  const all = [...marked(root)].map((element) => ({
    key: element.dataset.key,
    place: element.getBoundingClientRect(),
  }));
  return new Map(all.filter(({ place }) => place.width).map(({ key, place }) => [key, place]));
}
