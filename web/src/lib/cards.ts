/** Cards arrive as two letters, such as "TH". These turn them into what people read. */

import { cardName, t } from "./messages";

export { cardName };

/** In alternating colours. */
const SUITS: Record<string, string> = {
  S: "spades",
  H: "hearts",
  C: "clubs",
  D: "diamonds",
};
export const BY_SUIT = Object.keys(SUITS).map((suit) =>
  [..."23456789TJQKA"].map((rank) => rank + suit),
);
const ORDER = BY_SUIT.flat();

export const rankOf = (card: string): string => (card[0] === "T" ? "10" : card.charAt(0));
export const suitOf = (card: string): string => card.charAt(1);
export const isJack = (card: string): boolean => card[0] === "J";

export const isWild = (card: string, wildJacks = "CD"): boolean =>
  isJack(card) && wildJacks.includes(suitOf(card));

/** "jack of clubs, wild" */
export function cardLabel(card: string, wildJacks?: string): string {
  if (!isJack(card)) return cardName(card);
  return t(isWild(card, wildJacks) ? "card-wild-label" : "card-remove-label", { card });
}

/** By suit, then by rank, with the jacks last. */
export function sortCards(cards: readonly string[]): string[] {
  const place = (card: string) => (isJack(card) ? ORDER.length : 0) + ORDER.indexOf(card);
  return [...cards].sort((a, b) => place(a) - place(b));
}

export const copiesIn = (cards: readonly string[], card: string): number =>
  cards.filter((other) => other === card).length;
