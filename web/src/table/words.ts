import type { Table } from "../api/types";
import { type Colour, colourName } from "../art/Chip";

/** As much of a table as a sentence needs. A recorded game has this much too. */
export interface Cast {
  colours: readonly Colour[];
  seats: readonly { name: string; side: number }[];
  you: { seat: number | null };
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(items);

/** Isolated, so that a name written right to left cannot reorder the sentence round it. */
export const nameOf = (table: Cast, seat: number): string =>
  `\u2068${table.seats[seat]?.name}\u2069`;

/** The subject of a sentence in the past tense. */
export const who = (table: Cast, seat: number): string =>
  seat === table.you.seat ? "You" : nameOf(table, seat);

export const sideOf = (table: Cast, seat: number): number => table.seats[seat]?.side ?? 0;

export const colourOf = (table: Cast, seat: number): Colour =>
  table.colours[sideOf(table, seat)] ?? "blue";

export const sideName = (table: Cast, side: number): string =>
  colourName(table.colours[side] ?? "blue");

/** The seats that the game is waiting for. */
export function awaited({ view }: Table): number[] {
  if (!view || view.turn === null) return [];
  return view.forfeits.length ? view.forfeits : [view.turn];
}

export function outcome(table: Table): string {
  const winner = table.view?.winner ?? null;
  if (winner === null) return "It's a draw";
  const alone = table.players === table.sides;
  if (table.you.seat !== null && sideOf(table, table.you.seat) === winner) {
    return alone ? "You win!" : "Your team wins!";
  }
  return `${alone ? nameOf(table, winner) : sideName(table, winner)} wins!`;
}
