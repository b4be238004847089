/** What a player's mistakes show, with no more claimed than the number of games can bear. */

/** Games in the running average, and the fewest that are compared with as many earlier ones. */
export const WINDOW = 10;
/** Student's t for 95% with 18 degrees of freedom, the fewest that a comparison has. */
const T_95 = 2.1;
/** One slip isn't a habit. */
const FEWEST_OF_A_KIND = 3;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

function variance(values: readonly number[]): number {
  const middle = mean(values);
  return sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
}

/** For each game that has a whole window behind it, its place and that window's average. */
export const runningAverage = (counts: readonly number[]): [number, number][] =>
  counts.flatMap((_, at) =>
    at + 1 < WINDOW ? [] : [[at, mean(counts.slice(at + 1 - WINDOW, at + 1))] as [number, number]],
  );

export type Trend =
  | { kind: "too-early"; needed: number }
  | { kind: "fewer" | "more" | "steady"; games: number; before: number; now: number };

/** The later half of the games against the earlier. A gap that chance explains is `steady`. */
export function trend(counts: readonly number[]): Trend {
  const games = Math.floor(counts.length / 2);
  if (games < WINDOW) return { kind: "too-early", needed: 2 * WINDOW - counts.length };
  const [earlier, later] = [counts.slice(-2 * games, -games), counts.slice(-games)];
  const [before, now] = [mean(earlier), mean(later)];
  const margin = T_95 * Math.sqrt((variance(earlier) + variance(later)) / games);
  const kind = Math.abs(now - before) <= margin ? "steady" : now < before ? "fewer" : "more";
  return { kind, games, before, now };
}

/** The kinds of mistake in some games, the commonest first. None until one has become a habit. */
export function commonest<Kind extends string>(
  games: readonly Partial<Record<Kind, number>>[],
): [Kind, number][] {
  const totals = new Map<Kind, number>();
  for (const [kind, count] of games.flatMap(Object.entries) as [Kind, number][]) {
    totals.set(kind, (totals.get(kind) ?? 0) + count);
  }
  const ranked = [...totals].sort((a, b) => b[1] - a[1]);
  return (ranked[0]?.[1] ?? 0) < FEWEST_OF_A_KIND ? [] : ranked;
}

/** Whole numbers from 0 for a plot's scale: five at most, the last no lower than `highest`. */
export function ticks(highest: number): number[] {
  const step = Math.max(1, Math.ceil(highest / 4));
  const count = Math.max(3, Math.ceil(highest / step));
  return Array.from({ length: count + 1 }, (_, at) => at * step);
}
