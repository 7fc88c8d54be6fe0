// A hand as a picture, to send to a friend or to keep.

/** @import { Card } from "../lib/types.js" */

import { siteName } from "../lib/title.js";
import { cardFace } from "./cards.js";
import { h } from "./dom.js";
import { paintSvg } from "./paint-svg.js";

/** @typedef {{cards: Card[], starter: Card, crib: boolean, total: number}} SharedHand */

const [WIDTH, HEIGHT] = [1200, 900];
const CARD_SCALE = 2.2;
const BEST_HAND = 29;
const KEEP_FILE_MS = 60_000;

let sharing = false;

/**
 * Offers the picture to the device's own way of sharing, or else downloads it. Call it from a tap.
 * @param {SharedHand} hand
 * @returns {Promise<"shared" | "saved" | "cancelled">}
 */
async function shareHand(hand) {
  if (sharing) return "cancelled";
  sharing = true;
  try {
    const name = `cribbage-${hand.total}.png`;
    const file = new File([await drawPicture(hand)], name, { type: "image/png" });
    if (navigator.canShare?.({ files: [file] })) {
      try {
        await navigator.share({ files: [file] });
        return "shared";
      } catch (error) {
        // Any other failure, such as the tap being too long ago, leaves the download.
        if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
      }
    }
    const href = URL.createObjectURL(file);
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    return "saved";
  } finally {
    sharing = false;
  }
}

/**
 * A button that shares the hand, and a line that says where the picture went.
 * @param {SharedHand} hand
 */
export function shareButton(hand) {
  const note = h("span", { class: "soft small", role: "status" });
  async function onclick() {
    note.textContent = "";
    try {
      if ((await shareHand(hand)) === "saved") note.textContent = "Saved with your downloads.";
    } catch {
      note.textContent = "This browser could not make the picture.";
    }
  }
  return [h("button", { type: "button", onclick }, "Share as a picture"), note];
}

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * @param {SharedHand} hand
 * @returns {Promise<Blob>}
 */
async function drawPicture({ cards, starter, crib, total }) {
  const font = token("font-display");
  await document.fonts.load(`600 40px ${font}`).catch(() => null);
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** @type {(text: string, x: number, y: number, size: number, colour: string) => void} */
  const write = (text, x, y, size, colour) => {
    Object.assign(pen, { font: `600 ${size}px ${font}`, fillStyle: token(colour) });
    pen.textAlign = "center";
    pen.fillText(text, x, y, WIDTH * 0.9);
  };

  drawBaize(pen);
  const kind = crib ? "crib" : "hand";
  const points = `point${total === 1 ? "" : "s"} in the ${kind}`;
  write(String(total), WIDTH / 2, 230, 200, "brass");
  write(total === BEST_HAND ? `The perfect ${kind}` : points, WIDTH / 2, 298, 52, "ivory");
  cards.forEach((card, place) => {
    const fromMiddle = place - (cards.length - 1) / 2;
    drawCard(pen, card, 458 + 172 * fromMiddle, 528 + 9 * fromMiddle ** 2, 0.075 * fromMiddle);
  });
  drawCard(pen, starter, 1008, 528, 0);
  write("Starter", 1008, 732, 34, "text-soft");
  write(`Cribbage at ${siteName}`, WIDTH / 2, 822, 40, "brass");

  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas gave no picture")))),
  );
}

/**
 * The table, in a wooden frame that is drilled like a board.
 * @param {CanvasRenderingContext2D} pen
 */
function drawBaize(pen) {
  const rim = 40;
  pen.fillStyle = token("wood");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const light = pen.createRadialGradient(WIDTH / 2, 460, 80, WIDTH / 2, 460, 780);
  light.addColorStop(0, token("baize-light"));
  light.addColorStop(1, token("baize-dark"));
  Object.assign(pen, { fillStyle: light, strokeStyle: token("wood-dark"), lineWidth: 5 });
  pen.beginPath();
  pen.roundRect(rim, rim, WIDTH - 2 * rim, HEIGHT - 2 * rim, 24);
  pen.fill();
  pen.stroke();
  pen.fillStyle = token("wood-ink");
  // The holes are in groups of five, so every sixth place is left out.
  for (let place = -23; place <= 23; place++) {
    for (const y of place % 6 ? [rim / 2, HEIGHT - rim / 2] : []) {
      pen.beginPath();
      pen.arc(WIDTH / 2 + 23 * place, y, 4.5, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Card} card
 * @param {number} x of its middle
 * @param {number} y
 * @param {number} tilt in radians
 */
function drawCard(pen, card, x, y, tilt) {
  // The stylesheet knows the suit's colour, which differs in the four-colour deck.
  const face = document.body.appendChild(cardFace(card));
  const colour = getComputedStyle(face).color;
  face.remove();

  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(CARD_SCALE, CARD_SCALE);
  pen.translate(-50, -70);
  Object.assign(pen, { shadowColor: "rgba(0, 0, 0, 0.5)", shadowBlur: 22, shadowOffsetY: 7 });
  pen.fillStyle = token("ivory");
  pen.beginPath();
  pen.roundRect(0, 0, 100, 140, 9);
  pen.fill();
  pen.shadowColor = "transparent";
  // A card that was typed without its suit has no full face, only its rank.
  const drawing = face.querySelector(".face-full") ?? face.querySelector("text");
  if (drawing) paintSvg(pen, drawing, { colour, font: token("font-display") });
  pen.restore();
}
