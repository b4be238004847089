import { stored } from "../../app/stored";
import { columnOf, rowOf, sideAt } from "../../board/spaces";

const EMPTY = {
  board: ["*........*", ...Array<string>(8).fill(".........."), "*........*"],
  hand: [] as string[],
  discards: [] as string[],
  /** The spaces of the last round's moves, oldest first. */
  last: [] as string[],
  traded: false,
};

/** The position being entered. It is kept, since a real table asks again a turn later. */
export const draft = stored("editor", {
  ...EMPTY,
  players: 2,
  sides: 2,
  side: 0,
  familyRules: false,
});

export type Draft = typeof draft.value;

export function change(part: Partial<Draft>): void {
  draft.value = { ...draft.value, ...part };
}

export const clear = (): void => change(EMPTY);

/** Puts a side's chip on a space, or takes it off if it is there. */
export function toggleChip(space: string, side: number): void {
  const { board, last } = draft.value;
  const chip = sideAt(board, space) === side ? "." : "ABC".charAt(side);
  const cells = [...(board[rowOf(space)] ?? "")];
  cells[columnOf(space)] = chip;
  change({
    board: board.map((row, index) => (index === rowOf(space) ? cells.join("") : row)),
    last: last.filter((other) => other !== space),
  });
}

export function toggleLast(space: string): void {
  const { last, players } = draft.value;
  const others = last.filter((other) => other !== space);
  change({ last: last.includes(space) ? others : [...others, space].slice(1 - players) });
}

export const copiesIn = (cards: readonly string[], card: string): number =>
  cards.filter((other) => other === card).length;

/** One more copy of a card, and after two, none. */
export const cycled = (cards: readonly string[], card: string): string[] =>
  copiesIn(cards, card) < 2 ? [...cards, card] : cards.filter((other) => other !== card);
