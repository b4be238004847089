import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Call, Vote } from "../api/types";
import { useGame } from "../table/context";
import { nameOf, namesOf, sideOf, who } from "../table/words";
import { Button } from "../ui/Button";
import "./Asks.css";

/** The question that the table is putting to this device, if there is one. */
export function Asks() {
  const { session, table, view, deal } = useGame();
  const [playingOn, setPlayingOn] = useState(false);
  const seats = session.seats.value;
  if (view.over) return null;
  if (deal.call) return <TableTalk call={deal.call} />;
  if (table.vote) return <Ballot vote={table.vote} />;
  const lent = seats.find((seat) => table.seats[seat]?.bot);
  if (lent !== undefined) {
    return (
      <Ask text={`A bot is playing for ${seats.length > 1 ? nameOf(table, lent) : "you"}.`}>
        <Button look="primary small" onClick={() => session.send.handBack(lent)}>
          Take over
        </Button>
      </Ask>
    );
  }
  if (!deal.board_full || playingOn || !seats.length) return null;
  return (
    <Ask text="The board is full. Only a jack can open it.">
      <Button look="small" onClick={() => setPlayingOn(true)}>
        Play on
      </Button>
      <Button look="primary small" onClick={() => session.send.agree("draw")}>
        Offer a draw
      </Button>
    </Ask>
  );
}

function TableTalk({ call }: { call: Call }) {
  const { session, table } = useGame();
  const { host } = table.you;
  const seats = session.seats.value;
  const accused = seats.find((seat) => sideOf(table, seat) === sideOf(table, call.accused));
  const text = `${who(table, call.caller)} called table talk on ${nameOf(table, call.accused)}.`;
  return (
    <Ask text={host ? text : `${text} The host decides.`}>
      {(host || seats.includes(call.caller)) && (
        <Button
          look="small"
          onClick={() => session.send.ruleOnTalk(false, host ? undefined : call.caller)}
        >
          {host ? "Dismiss" : "Withdraw"}
        </Button>
      )}
      {(host || accused !== undefined) && (
        <Button
          look="primary small"
          onClick={() => session.send.ruleOnTalk(true, host ? undefined : accused)}
        >
          {host ? "Uphold" : "Concede"}
        </Button>
      )}
    </Ask>
  );
}

function Ballot({ vote }: { vote: Vote }) {
  const { session, table } = useGame();
  const among = (voters: readonly number[]) => session.seats.value.some((s) => voters.includes(s));
  const wish = vote.question === "draw" ? "offered a draw" : "asked to resign";
  const waiting = namesOf(table, vote.waiting);
  const asked = among(vote.waiting);
  return (
    <Ask text={`${who(table, vote.seat)} ${wish}.${asked ? "" : ` Waiting for ${waiting}.`}`}>
      {(asked || among(vote.agreed)) && (
        <Button look="small" onClick={session.send.decline}>
          Play on
        </Button>
      )}
      {asked && (
        <Button look="primary small" onClick={() => session.send.agree(vote.question)}>
          Agree
        </Button>
      )}
    </Ask>
  );
}

function Ask({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="ask">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}
