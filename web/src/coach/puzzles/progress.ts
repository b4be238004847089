import { stored } from "../../app/stored";

/** How each puzzle went: solved at the first try, solved after more, or given up. */
export type Result = "first" | "solved" | "shown";

export const results = stored<Record<string, Result>>("puzzles", {});

export const DIFFICULTIES = ["", "Easy", "Medium", "Hard"];

/** A first result stands. */
export function record(id: string, result: Result): void {
  results.value = { [id]: result, ...results.value };
}
