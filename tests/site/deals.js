// Deals whose outcomes are known. A seed deals the same game in every engine.

/** Place 2 explodes on day 1. */
export const HIDING = 'hiding/?seed=garden';

/** The truffle is in row 8, column 1. */
export const TRUFFLE = 'truffle/?seed=garden';

/** Two waits win. A step north and then a wait loses. */
export const LAWN = 'mowers/?board=M...M-.....-.....-..P..-.....';

/** A step northwest and one south clear the first lawn. */
export const CAMPAIGN = 'mowers/?mode=campaign&seed=garden';

export const JIGSAW = 'jigsaw/?seed=garden';
export const TILES = Array.from({ length: 12 }, (_, index) => index + 1);

export const TABLE = 'table/?seed=garden&pieces=6';

/** The steps right and down that one of the table's hints gives. */
export function hintedSteps(message) {
  const [, across, side, along, end] = message.match(/^It fits (\d+) steps? (left|right) and (\d+) steps? (up|down)/);
  return [side === 'left' ? -across : +across, end === 'up' ? -along : +along];
}

export const square = (row, col) => `[data-row="${row}"][data-col="${col}"]`;
export const tile = (number) => `[data-piece="${number}"]`;
export const cell = (number) => `[data-cell="${number}"]`;
