import type { Colour, Table } from "../api/types";
import { colourName } from "../art/Chip";
import { isolated, listed } from "../ui/text";

/** As much of a table as a sentence needs. A recorded game has this much too. */
export interface Cast {
  colours: readonly Colour[];
  seats: readonly { name: string; side: number }[];
  you: { seat: number | null };
}

export const nameOf = (table: Cast, seat: number): string =>
  isolated(table.seats[seat]?.name ?? "");

export const namesOf = (table: Cast, seats: readonly number[]): string =>
  listed(seats.map((seat) => nameOf(table, seat)));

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
