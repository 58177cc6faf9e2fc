// Deals whose outcomes are known. A seed deals the same game in every engine.

/** What the seed "clover" deals. */
export const CLOVER = {
  explosions: [1, 3, 2, 4, 3, 2, 4, 4, 4, 1, 4, 2],
  truffle: { 7: [4, 7], 10: [10, 5], 15: [4, 5] },
  /** The keys that clear the campaign's first lawn. */
  firstLawn: 'qw',
};

export const clover = (game) => `${game}/?seed=clover`;

export const [HIDING, TRUFFLE, MOWERS, JIGSAW] = ['hiding', 'truffle', 'mowers', 'jigsaw'].map(clover);
export const CAMPAIGN = `${MOWERS}&mode=campaign`;
export const TABLE = `${clover('table')}&pieces=6`;

/** Two waits win it. A step north and then a wait loses it. */
export const PINCER = 'M...M-.....-.....-..P..-.....';
export const LAWN = `mowers/?board=${PINCER}`;

export const NOON = '2026-03-14T12:00Z';

/** Text that must never be taken for HTML. */
export const MARKUP = '<img src=x onerror=alert(1)>';

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const TILES = range(12);

/** A repeatable die: each call gives a whole number from 1 to `sides`. */
export const die = (seed) => (sides) => (seed = seed * 48271 % 0x7fffffff) % sides + 1;

/** A hiding place that the explosion misses. */
export const safeFrom = (explosion) => explosion % 4 + 1;

/** The steps right and down that one of the table's hints gives. */
export function hintedSteps(message) {
  if (!message.startsWith('It fits')) throw new Error(`"${message}" is no hint`);
  const steps = (way) => Number(message.match(new RegExp(`(\\d+) steps? ${way}`))?.[1] ?? 0);
  return [steps('right') - steps('left'), steps('down') - steps('up')];
}
