// The board: streets of thirty holes that wind to the game hole, and two pegs in each lane.

import { svg, uniqueName } from "./dom.js";
import { motion } from "./motion.js";

const STREET = 30;
const [PITCH, GAP, LANE, ROW, SIDE, TOP] = [9.5, 8, 5.25, 33, 40, 24];
const LENGTH = (STREET - 1) * PITCH + 5 * GAP;
const WIDTH = LENGTH + 2 * SIDE;
const OVERHANG = (PITCH + GAP) / 2;
const ORDINALS = ["1ST", "2ND", "3RD", "4TH"];

/**
 * @typedef {object} Board
 * @property {SVGSVGElement} element
 * @property {(scores: number[], backPegs: number[], animate?: boolean) => void} set By lane.
 */

/**
 * Lane 0 is red and lane 1 blue; the classes `peg-dot lane-0` draw the same colour elsewhere.
 * @param {{target?: number, upright?: boolean, names?: string[]}} [options] names are by lane
 * @returns {Board}
 */
export function createBoard({ target = 121, upright = false, names = ["Red", "Blue"] } = {}) {
  const streets = (target - 1) / STREET;
  const height = TOP + (streets - 1) * ROW + 19;
  const shine = uniqueName("peg-shine");
  // Everything is laid out lying down; an upright board is that, turned to start at the bottom.
  /** @param {number[]} point */
  const turned = ([x, y]) => (upright ? [y, WIDTH - x] : [x, y]);
  const turn = upright ? `translate(0 ${WIDTH}) rotate(-90)` : null;

  /**
   * @param {number} lane
   * @param {number} hole 0 and -1 are the starting holes
   */
  const place = (lane, hole) => turned(hole === target ? gameHole(streets) : holeAt(lane, hole));

  const holes = [0, 1]
    .flatMap((lane) => Array.from({ length: target + 2 }, (_, index) => place(lane, index - 1)))
    .map(([x, y]) => `M${x} ${y}h.01`)
    .join("");
  const covered = [0, 1].map((lane) => svg("path", { class: `board-lane covered lane-${lane}` }));
  const pegs = [0, 1].map((lane) =>
    [0, -1].map((hole) => ({ hole, element: drawPeg(lane, shine) })),
  );
  const [goalX, goalY] = place(0, target);
  const element = svg(
    "svg",
    {
      class: upright ? "board upright" : "board",
      viewBox: upright ? `0 0 ${height} ${WIDTH}` : `0 0 ${WIDTH} ${height}`,
      role: "img",
    },
    svg(
      "radialGradient",
      { id: shine, cx: 0.35, cy: 0.3, r: 0.75 },
      svg("stop", { offset: 0, "stop-color": "#fff", "stop-opacity": 0.9 }),
      svg("stop", { offset: 0.35, "stop-color": "#fff", "stop-opacity": 0.05 }),
      svg("stop", { offset: 1, "stop-color": "#000", "stop-opacity": 0.4 }),
    ),
    svg(
      "g",
      { transform: turn },
      ["board-inlay edge", "board-inlay"].map((name) =>
        svg("path", { class: name, d: track(0.5, target - 1) }),
      ),
      [0, 1].map((lane) =>
        svg("path", { class: `board-lane lane-${lane}`, d: track(lane, target - 1) }),
      ),
      covered,
      markings(streets),
    ),
    numbers(streets, turned, upright),
    svg("circle", { class: "board-goal", cx: goalX, cy: goalY, r: 7 }),
    svg("path", { class: "board-holes rim", d: holes, transform: "translate(.2 .5)" }),
    svg("path", { class: "board-holes", d: holes }),
    pegs.flat().map((peg) => peg.element),
  );

  /** @type {Board["set"]} */
  function set(scores, backPegs, animate = false) {
    pegs.forEach((pair, lane) => {
      const front = Math.min(scores[lane], target);
      const back = front === 0 ? -1 : backPegs[lane];
      // The peg that is already in the right hole stays, so the other one leaps it.
      if (pair[0].hole === back || pair[1].hole === front) pair.reverse();
      [front, back].forEach((hole, index) => {
        const peg = pair[index];
        movePeg(
          peg.element,
          place(lane, peg.hole),
          place(lane, hole),
          animate && peg.hole !== hole,
        );
        peg.hole = hole;
        peg.element.dataset.hole = String(hole);
      });
      covered[lane].setAttribute("d", front ? track(lane, Math.min(front, target - 1)) : "M0 0");
    });
    element.setAttribute(
      "aria-label",
      `Board to ${target}: ${names[0]} ${scores[0]}, ${names[1]} ${scores[1]}`,
    );
  }

  set([0, 0], [0, 0]);
  return { element, set };
}

/**
 * The lanes swap sides at each bend, as on any winding track. Lane 0.5 is the line between them.
 * @param {number} lane
 * @param {number} street from 0
 */
const laneY = (lane, street) => TOP + street * ROW + (lane * 2 - 1) * LANE * (street % 2 ? -1 : 1);

/** @param {number} streets */
const gameHole = (streets) => [SIDE - 21, laneY(0.5, streets - 1)];

/**
 * @param {number} lane
 * @param {number} hole
 */
function holeAt(lane, hole) {
  if (hole <= 0) return [SIDE - 16 + hole * 11, laneY(lane, 0)];
  const [street, index] = [Math.floor((hole - 1) / STREET), (hole - 1) % STREET];
  const along = index * PITCH + Math.floor(index / 5) * GAP;
  return [SIDE + (street % 2 ? LENGTH - along : along), laneY(lane, street)];
}

/**
 * The path of a lane from its start to a hole.
 * @param {number} lane
 * @param {number} hole
 */
function track(lane, hole) {
  const last = Math.floor((hole - 1) / STREET);
  let path = `M${SIDE - OVERHANG} ${laneY(lane, 0)}`;
  for (let street = 0; street < last; street++) {
    const x = street % 2 ? SIDE - OVERHANG : SIDE + LENGTH + OVERHANG;
    path += `H${x}A1 1 0 0 ${street % 2 ? 0 : 1} ${x} ${laneY(lane, street + 1)}`;
  }
  const beyond = hole % STREET ? 0 : OVERHANG;
  return `${path}H${holeAt(lane, hole)[0] + (last % 2 ? -beyond : beyond)}`;
}

/**
 * A rule between groups of five, the streets' names, and the skunk lines.
 * @param {number} streets
 */
function markings(streets) {
  return ORDINALS.slice(0, streets).flatMap((ordinal, street) => {
    const y = laneY(0.5, street);
    const rules = [0, 1, 2, 3, 4, 5, 6].map(
      (group) => `M${SIDE - OVERHANG + group * (5 * PITCH + GAP)} ${y - 10.75}v21.5`,
    );
    const drawn = [
      svg("path", { class: "board-rule", d: rules.join("") }),
      svg("text", { class: "board-street", x: WIDTH / 2, y: y - 16.5 }, `${ordinal} STREET`),
    ];
    // A loser who has not reached the last street is skunked; on a long board, two short is double.
    const short = streets - street;
    if (street > 0 && short <= 2) {
      const [x, inward] = street % 2 ? [SIDE + LENGTH + OVERHANG, -1] : [SIDE - OVERHANG, 1];
      const words = short === 1 ? "SKUNK" : "DOUBLE SKUNK";
      drawn.push(
        svg("path", { class: "board-skunk", d: `M${x} ${y - 12}v24` }),
        svg(
          "text",
          { class: "board-street", x: x + inward * (short === 1 ? 16 : 30), y: y - 16.5 },
          words,
        ),
      );
    }
    return drawn;
  });
}

/**
 * Every tenth hole's number, which stays the right way up.
 * @param {number} streets
 * @param {(point: number[]) => number[]} turned
 * @param {boolean} upright
 */
function numbers(streets, turned, upright) {
  const labels = Array.from({ length: streets * 3 }, (_, index) => {
    const hole = (index + 1) * 10;
    const [x, y] = holeAt(0.5, hole);
    return { text: hole, at: [x, y - (upright ? 16.6 : 16.3)] };
  });
  const [x, y] = gameHole(streets);
  labels.push({
    text: streets * STREET + 1,
    at: [x - (upright ? 12.5 : 0), y + (upright ? 0 : 12)],
  });
  return labels.map(({ text, at }) => {
    const [left, top] = turned(at);
    return svg("text", { x: left, y: top }, text);
  });
}

/**
 * @param {number} lane
 * @param {string} shine the gradient's id
 */
function drawPeg(lane, shine) {
  return svg(
    "g",
    { class: `peg lane-${lane}` },
    svg("ellipse", {
      cx: 2.4,
      cy: 2.6,
      rx: 7.4,
      ry: 5.6,
      opacity: 0.42,
      transform: "rotate(35 2.4 2.6)",
    }),
    svg("circle", { class: "peg-body", r: 5.9 }),
    svg("circle", { r: 5.4, fill: `url(#${shine})` }),
  );
}

/**
 * @param {SVGElement} peg
 * @param {number[]} from
 * @param {number[]} to
 * @param {boolean} animate
 */
function movePeg(peg, from, to, animate) {
  /** @type {(point: number[], scale: number) => string} */
  const at = ([x, y], scale) => `translate(${x}px, ${y}px) scale(${scale})`;
  peg.style.transform = at(to, 1);
  const duration = animate ? motion(600) : 0;
  if (!duration) return;
  const top = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 6];
  peg.animate(
    { transform: [at(from, 1), at(top, 1.9), at(to, 1)] },
    { duration, easing: "ease-in-out" },
  );
}
