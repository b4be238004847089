import type { Colour } from "../api/types";
import { formatList, isolated } from "../lib/format";
import { t } from "../lib/messages";
import { shortNames } from "../lib/shortNames";

/** As much of a table as a sentence needs. A recorded game has this much too. */
export interface Seating {
  colours: readonly Colour[];
  seats: readonly { name: string; side: number }[];
  you: { seat: number | null };
}

/** What Play now stores for a player who gave no name. It is true only on their own screen. */
export const UNNAMED = "You";

const LONGEST_IN_A_SENTENCE = 15;
const MOST_LISTED = 3;

/** The server names its bots in English. */
const BOT_NAME = /^(Random|Easy|Medium|Hard|Expert) bot(?: (\d+))?$/;

/** A stored name, as anyone may read it. */
export function publicName(name: string, seat: number): string {
  if (name === UNNAMED) return t("name-numbered", { number: seat + 1 });
  const [, level, number] = BOT_NAME.exec(name) ?? [];
  if (!level) return name;
  const values = { level: level.toLowerCase(), number: Number(number) };
  return t(number ? "name-bot-numbered" : "name-bot", values);
}

/** The same, for a name that is kept apart from its seat: in a score, a result or a message. */
export const publicNameAt = (table: Seating, name: string): string =>
  publicName(
    name,
    Math.max(
      table.seats.findIndex((seat) => seat.name === name),
      0,
    ),
  );

/** A stored name, as its owner reads it. */
export const ownName = (name: string): string => (name === UNNAMED ? t("name-you") : name);

/** A name that stands alone, as on a seat, where "You" is right for the reader's own. */
export const labelOf = (table: Seating, seat: number): string => {
  const name = table.seats[seat]?.name ?? "";
  return seat === table.you.seat ? ownName(name) : publicName(name, seat);
};

/** A whole name, for a heading that is about that player. */
export const fullNameOf = (table: Seating, seat: number): string =>
  isolated(publicName(table.seats[seat]?.name ?? "", seat));

/** A name for a sentence: a long one is shortened, so that the rest of the sentence has room. */
export function nameOf(table: Seating, seat: number): string {
  const names = table.seats.map(({ name }, number) => publicName(name, number));
  return isolated(shortNames(names, (text) => text.length <= LONGEST_IN_A_SENTENCE)[seat] ?? "");
}

/** The same, from a stored name. Its owner may have left the table, or been renamed. */
export function nameInSentence(table: Seating, name: string): string {
  const seat = table.seats.findIndex((each) => each.name === name);
  return seat < 0 ? isolated(publicNameAt(table, name)) : nameOf(table, seat);
}

/** "Ann, Bob and 3 others" */
export function namesOf(table: Seating, seats: readonly number[]): string {
  const named = seats.length > MOST_LISTED ? seats.slice(0, MOST_LISTED - 1) : seats;
  const names = named.map((seat) => nameOf(table, seat));
  const others = t("name-others", { count: seats.length - named.length });
  return formatList(named === seats ? names : [...names, others]);
}

/** The values of a message about a player, which has a form of its own for "you". */
export const about = (table: Seating, seat: number) => ({
  name: nameOf(table, seat),
  who: seat === table.you.seat ? "you" : "other",
});

export const sideOf = (table: Seating, seat: number): number => table.seats[seat]?.side ?? 0;

export const colourOf = (table: Seating, seat: number): Colour =>
  table.colours[sideOf(table, seat)] ?? "blue";

/** As much of a finished table as says who won. */
export interface Finished extends Seating {
  players: number;
  sides: number;
  view: { winner: number | null } | null;
}

export function outcome(table: Finished): string {
  const winner = table.view?.winner ?? null;
  if (winner === null) return t("outcome-draw");
  const alone = table.players === table.sides;
  if (table.you.seat !== null && sideOf(table, table.you.seat) === winner) {
    return t(alone ? "outcome-you-win" : "outcome-your-team-wins");
  }
  return alone
    ? t("outcome-player-wins", { name: nameOf(table, winner) })
    : t("outcome-team-wins", { colour: colourOf(table, winner) });
}
