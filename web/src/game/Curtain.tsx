import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useTable } from "../table/context";
import { nameOf } from "../table/words";
import "./Curtain.css";

/** Hides every hand on a shared device until its owner lifts it. */
export function Curtain() {
  const { session, table } = useTable();
  const seat = session.curtain.value;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (seat !== null && !document.querySelector("dialog")) button.current?.focus();
  }, [seat]);
  if (seat === null) return <p class="curtain">The hands are hidden.</p>;
  return (
    <div class="curtain">
      <p class="display">Pass to {nameOf(table, seat)}</p>
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-label={`Show my cards: ${table.seats[seat]?.name}`}
        onClick={() => session.reveal(seat)}
      >
        Show my cards
      </button>
    </div>
  );
}

export function Watching() {
  return (
    <p class="watching muted">
      <Icon name="eye" />
      You are watching. Spectators see no cards.
    </p>
  );
}
