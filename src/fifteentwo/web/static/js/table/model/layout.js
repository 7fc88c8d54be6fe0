// How the table is arranged in a space of a given size. Each name is a class in the stylesheets.

/**
 * The sizes are in rem, so that larger text counts as less room.
 * @param {number} width
 * @param {number} height
 */
export function layoutFor(width, height) {
  const wide = width / height >= 6 / 5;
  const flowing = wide ? width < 36 || height < 20 : width < 20 || height < 34;
  const [sideways, upright] = [wide && !flowing, !wide && !flowing];
  const roomy = sideways && width >= 56.25 && height >= 35;
  return {
    /** There is no room for everything at once, so it goes in one column and the page scrolls. */
    flowing,
    /** Flowing, with no width for two seats side by side. */
    slim: flowing && width < 18,
    /** Flowing, with no height to spare for the board. */
    boardless: flowing && height < 32,
    /** The board stands on the left, and the seats and buttons on the right. */
    sideways,
    /** Sideways, with the height to put each seat on its player's side of the cards. */
    roomy,
    /** Roomy, with the width to keep the log open. */
    "with-log": roomy && width / height >= 3 / 2 && width >= 68.75,
    /** Upright, with the height for larger words. */
    tall: upright && height >= 46.25,
    /** Upright, with no height to spare for the board beside an invitation. */
    short: !sideways && height <= 50,
    /** Upright, with no height to spare for the board beside the keypad either. */
    squat: !sideways && height <= 38.75,
  };
}

/** @typedef {ReturnType<typeof layoutFor>} Layout */
