import { server } from "../api/server";
import type { Options, Table } from "../api/types";
import { plural } from "../table/words";
import "./setup.css";

export const WILD_JACKS: Record<string, string> = {
  CH: "Clubs and hearts",
  CS: "Clubs and spades",
  DH: "Diamonds and hearts",
  DS: "Diamonds and spades",
  HS: "Hearts and spades",
};

export function duration(seconds: number): string {
  if (seconds % 3600 === 0) return plural(seconds / 3600, "hour");
  return seconds % 60 === 0 ? plural(seconds / 60, "minute") : plural(seconds, "second");
}

/** The ways in which a table departs from the printed game. */
export function houseRules(rules: Options): string[] {
  return [
    rules.sequences_to_win && `${plural(rules.sequences_to_win, "sequence")} to win`,
    rules.hand_size && `${rules.hand_size} cards in a hand`,
    rules.trades_per_turn && `Up to ${rules.trades_per_turn} dead cards traded a turn`,
    rules.wild_jacks && `Wild jacks: ${WILD_JACKS[rules.wild_jacks]?.toLowerCase()}`,
    rules.must_trade_dead && "Dead cards must be traded",
    rules.full_board_draws && "A full board is a draw",
    rules.lock === "five" && "Only five chips of a run are locked",
    rules.layout && "A different board",
  ].filter((line) => typeof line === "string");
}

/** A table's rules in words, for everyone to read before the deal. */
export function TermsList({ table }: { table: Table }) {
  const { rules, turn_seconds: seconds } = table;
  const usual = server.value?.tables.find(
    ({ players, sides }) => players === table.players && sides === table.sides,
  );
  const lines = [
    usual && !rules.sequences_to_win && `${plural(usual.sequences_to_win, "sequence")} to win`,
    usual && !rules.hand_size && `${usual.hand_size} cards each`,
    rules.manual_draw ? "Strict: draw for yourself, or lose the card" : "Cards are drawn for you",
    seconds && `${duration(seconds)} a turn, then a bot moves for you`,
    table.hints_allowed ? "Hints are allowed" : "No hints",
  ];
  return (
    <ul class="terms">
      {lines.map((line) => typeof line === "string" && <li key={line}>{line}</li>)}
      {houseRules(rules).map((line) => (
        <li key={line}>
          {line} <span class="tag gold">House rule</span>
        </li>
      ))}
    </ul>
  );
}
