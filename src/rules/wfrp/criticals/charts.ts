/** The charts that lead from a critical's value to its result, laid out as in the book. */

export const LOCATIONS = ['head', 'right arm', 'left arm', 'body', 'right leg', 'left leg'] as const;

/** A limb's side may be left out where a critical is typed. */
export const PLACES_HIT = [...LOCATIONS, 'arm', 'leg'] as const;

export type Location = (typeof PLACES_HIT)[number];

/** Each location, with the highest d100 that hits it. */
export const LOCATION_CHART: [highest: number, Location][] = [
  [15, 'head'],
  [35, 'right arm'],
  [55, 'left arm'],
  [80, 'body'],
  [90, 'right leg'],
  [100, 'left leg'],
];

export const HIGHEST_RESULT = 16;

/** A row for each value from +1 to +6 or more, and a column for each ten of the d100: 01-10, 11-20 and so on. */
// biome-ignore format: The columns line up, to be checked against the book.
const CRITICAL_CHART = [
  [ 1,  2,  3,  4,  5,  7,  9, 11, 16, 15],
  [ 3,  4,  5,  7,  9, 12, 16, 15, 16, 15],
  [ 5,  6,  8, 10, 14, 15, 16, 15, 16, 15],
  [ 7,  9, 14, 13, 16, 15, 16, 15, 16, 15],
  [11, 13, 16, 15, 16, 15, 16, 15, 16, 15],
  [14, 15, 16, 15, 16, 15, 16, 15, 16, 15],
];

/** The ten results that a critical of this value can have, each as likely as the others. */
export const resultsFor = (value: number): number[] => CRITICAL_CHART[Math.min(value, CRITICAL_CHART.length) - 1] ?? [];

export const resultAt = (value: number, d100: number): number =>
  resultsFor(value)[Math.ceil(d100 / 10) - 1] ?? HIGHEST_RESULT;

export const locationAt = (d100: number): Location =>
  LOCATION_CHART.find(([highest]) => d100 <= highest)?.[1] ?? 'body';
