import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { useTable } from "./context";
import { seatLink } from "./links";
import { PrivateLink } from "./Share";

/** What keeps a person's seat in play: moving it, reissuing it, or lending it to a bot. */
export function SeatTools({ number, onDone }: { number: number; onDone: () => void }) {
  const { session, table } = useTable();
  const [token, setToken] = useState<string>();
  const seat = table.seats[number];
  if (seat?.kind !== "person") return null;
  if (token) return <PrivateLink link={seatLink(table.code, token)} />;

  const { send } = session;
  const { host } = table.you;
  const own = session.tokenOf(number);
  const away = session.isAway(number);
  return (
    <>
      {own && (
        <Button icon="phone" onClick={() => setToken(own)}>
          Move this seat to another device
        </Button>
      )}
      {(own || host) && seat.bot && (
        <Button icon="people" onClick={() => send.handBack(number).then(onDone)}>
          {own ? "Take the seat back from the bot" : "Hand the seat back"}
        </Button>
      )}
      {(own || host) && !seat.bot && table.phase === "playing" && (
        <Button icon="bot" onClick={() => send.standIn(number).then(onDone)}>
          Let a bot play this seat
        </Button>
      )}
      {host && away && (
        <Button icon="phone" onClick={() => send.reissue(number).then(setToken)}>
          Reissue this lost seat
        </Button>
      )}
      {host && !away && number !== table.host_seat && (
        <Button icon="crown" onClick={() => send.appointHost(number).then(onDone)}>
          Make host
        </Button>
      )}
    </>
  );
}
