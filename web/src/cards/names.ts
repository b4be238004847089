/** Cards arrive as two letters, such as "TH". These turn them into what people read. */

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

export const rankOf = (card: string): string => (card[0] === "T" ? "10" : card.charAt(0));
export const suitOf = (card: string): string => card.charAt(1);
export const isJack = (card: string): boolean => card[0] === "J";

/** "10 of hearts" */
export const cardName = (card: string): string =>
  `${RANKS[card.charAt(0)] ?? card[0]} of ${SUITS[suitOf(card)]}`;

/** By suit in alternating colours, then by rank, with the jacks last. */
export function sortCards(cards: readonly string[]): string[] {
  const place = (card: string) =>
    (isJack(card) ? 100 : 0) +
    "SHCD".indexOf(suitOf(card)) * 13 +
    "23456789TJQKA".indexOf(card.charAt(0));
  return [...cards].sort((a, b) => place(a) - place(b));
}
