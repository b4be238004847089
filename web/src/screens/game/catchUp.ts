import type { PastMove, Table } from "../../api/types";
import type { Mark } from "../../components/board/Board";
import { t } from "../../lib/messages";

/** A turn has exactly one such move, whatever else it holds. */
export const isTurn = ({ kind }: PastMove): boolean => kind === "play" || kind === "pass";

/** What has happened since the reader last played in person; for a spectator, the last round. */
export function sinceMyTurn({ deal, you }: Table): PastMove[] {
  const moves = deal?.recent ?? [];
  const mine = moves.map((move) => move.seat === you.seat && !move.automatic && isTurn(move));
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
      note: t(`space-${move === last ? "last" : "recent"}-${what}`),
      badge: order ? `${order}` : undefined,
      side: move.removed,
    };
  }
  return marks;
}
