import { useState } from "preact/hooks";
import type { Table } from "../../api/types";

interface Opened {
  number: number;
  seat: Table["seats"][number];
}

/** A dialog about a person follows them from seat to seat; any other stays until one sits there. */
function whereIs({ number, seat }: Opened, seats: Table["seats"]): number | null {
  const found = seats.findIndex(({ id }) => id === seat.id);
  if (found >= 0) return found;
  return seat.kind !== "person" && seats[number] && seats[number].kind !== "person" ? number : null;
}

/** The number of the seat whose dialog is open, and the way to open one or, with null, close it. */
export function useOpenSeat({ seats }: Table): [number | null, (number: number | null) => void] {
  const [opened, setOpened] = useState<Opened | null>(null);
  const number = opened && whereIs(opened, seats);
  if (opened && number === null) setOpened(null);
  function open(wanted: number | null) {
    const seat = seats[wanted ?? -1];
    setOpened(wanted !== null && seat ? { number: wanted, seat } : null);
  }
  return [number, open];
}
