import type { PastMove, Table } from "../api/types";
import type { Mark } from "../board/Board";
import { CardText } from "../cards/Card";
import { cardName } from "../cards/names";
import { type Cast, plural, sideName, who } from "../table/words";

type Told = Omit<PastMove, "automatic">;

/** A move as a sentence, in three parts: the words before its card, the card, and those after. */
function tell(table: Cast, move: Told): [string, string | null, string] {
  const { card, space, removed, sequences } = move;
  const name = who(table, move.seat);
  if (move.kind === "play" && removed !== null) {
    return [`${name} played`, card, `to clear ${sideName(table, removed)} from ${space}`];
  }
  if (move.kind === "play") {
    const made = sequences === 1 ? "a sequence" : plural(sequences, "sequence");
    return [`${name} played`, card, `on ${space}${sequences ? ` for ${made}!` : ""}`];
  }
  const words: Record<string, string> = {
    dead: "traded a dead",
    draw: "drew a card",
    forfeit: "forfeited",
    pass: "had nothing to play, and passed",
    lock: "chose five chips to lock",
    coached: "got the table-talk penalty",
    agreed: "offered a draw, and all agreed",
    resigned: "resigned",
  };
  return [`${name} ${words[move.kind]}`, card, ""];
}

export function Story({ table, move }: { table: Cast; move: Told }) {
  const [before, card, after] = tell(table, move);
  return (
    <>
      {before} {card && <CardText card={card} />} {after}
    </>
  );
}

export function spoken(table: Table, move: PastMove): string {
  const [before, card, after] = tell(table, move);
  return `${[before, card && cardName(card), after].filter(Boolean).join(" ")}.`;
}

/** What has happened since the reader's last turn; for a spectator, the last round. */
export function sinceMyTurn({ deal, you }: Table): PastMove[] {
  const moves = deal?.recent ?? [];
  const mine = moves.map(({ seat, kind }) => seat === you.seat && /play|pass/.test(kind));
  return moves.slice(mine.lastIndexOf(true) + 1);
}

/** Rings the last move, and numbers the moves of a catch-up in the order they were made. */
export function marksFor(table: Table, catchUp: readonly PastMove[] = []): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  const plays = catchUp.filter((move) => move.space);
  const last = table.deal?.recent.filter((move) => move.space).at(-1);
  for (const move of last ? [...plays, last] : []) {
    const order = plays.length > 1 ? plays.indexOf(move) + 1 : 0;
    const what = move.removed === null ? "placed" : "removed";
    marks[move.space as string] = {
      kind: move === last ? "last" : what,
      note: move === last ? `last move, chip ${what}` : `chip ${what} since your turn`,
      badge: order ? `${order}` : undefined,
      side: move.removed,
    };
  }
  return marks;
}
