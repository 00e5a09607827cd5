/**
 * The exact chance that Black Plague kills, worked out without rolling. black-plague.ts has the rule that it follows.
 */

/** A number of days of plague that may be left, with its chance. */
export interface DaysLeft {
  days: number;
  chance: number;
}

/** The 2D10 days of a course that has not been rolled yet. */
export const UNROLLED_COURSE: DaysLeft[] = Array.from({ length: 19 }, (_, index) => ({
  days: index + 2,
  chance: (10 - Math.abs(index - 9)) / 100,
}));

/** A GM can make a course last for years. By this many days, anyone who can fail a test at all is as good as dead. */
const MOST_DAYS = 200;

/** The chance that S or T, starting at `figure`, is at 0 after each number of days up to `days`. */
function chancesOfZero(figure: number, days: number): number[] {
  // A figure of 10 or more passes every test.
  if (figure >= 10) return new Array<number>(days + 1).fill(0);
  let byFigure = Array.from({ length: figure + 1 }, (_, value) => Number(value === figure));
  const zero = [byFigure[0] ?? 0];
  for (let day = 1; day <= days; day++) {
    const before = byFigure;
    byFigure = before.map((share, value) => {
      const stays = value === 0 ? share : (share * value) / 10;
      return stays + (before[value + 1] ?? 0) * (1 - (value + 1) / 10);
    });
    zero.push(byFigure[0] ?? 0);
  }
  return zero;
}

/** The chance that all of `figures` reach 0 within `span` days of plague, where the course may end sooner. */
export function chanceOfPlagueDeath(figures: number[], span: number, lengths: DaysLeft[]): number {
  const longest = Math.min(span, MOST_DAYS, Math.max(...lengths.map(({ days }) => days)));
  const chances = figures.map((figure) => chancesOfZero(figure, longest));
  const deadAfter = (days: number): number => chances.reduce((all, zero) => all * (zero[days] ?? 0), 1);
  return lengths.reduce((sum, { days, chance }) => sum + chance * deadAfter(Math.min(days, longest)), 0);
}
