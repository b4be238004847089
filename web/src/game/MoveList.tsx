import type { PastMove } from "../api/types";
import { Chip } from "../art/Chip";
import { useTable } from "../table/context";
import { colourOf } from "../table/words";
import { Story } from "./story";
import "./MoveList.css";

/** Moves in words, the latest first. */
export function MoveList({ moves }: { moves: readonly PastMove[] }) {
  const { table } = useTable();
  if (!moves.length) return <p class="muted">No moves yet.</p>;
  return (
    <ol class="move-list">
      {[...moves].reverse().map((move) => (
        <li key={move.index}>
          <Chip colour={colourOf(table, move.seat)} />
          <span>
            <Story table={table} move={move} />
            {move.automatic === "timer" && " (out of time)"}
          </span>
        </li>
      ))}
    </ol>
  );
}
