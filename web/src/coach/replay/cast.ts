import type { Colour } from "../../api/types";
import { type Cast, nameOf } from "../../table/words";
import type { Replay } from "../api";

/** A recorded game's players, as the table's own sentences want them. */
export const castOf = ({ names, sides, colours }: Replay): Cast => ({
  colours,
  seats: names.map((name, seat) => ({ name, side: seat % sides })),
  you: { seat: null },
});

export const nameAt = (replay: Replay, seat: number): string => nameOf(castOf(replay), seat);

export const colourAt = ({ colours, sides }: Replay, seat: number): Colour =>
  colours[seat % sides] ?? "blue";
