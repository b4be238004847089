import { expect, test } from "vitest";
import type { Table } from "../api/types";
import { withChanges } from "./changes";

const before = () =>
  ({
    version: 4,
    seats: [{ name: "Ann" }],
    deal: { recent: ["a", "b"] },
    view: { board: ["..", ".."], discards: [[], ["2S"]], legal: ["pass"] },
  }) as unknown as Table;

test("items are dropped first, then values are set, and the old table is untouched", () => {
  const table = before();
  const set = { version: 5, "deal.recent.1": "c", "view.board.1": ".A", "view.discards.1.1": "3S" };
  const after = withChanges(table, { since: 4, drop: { "deal.recent": 1 }, set });
  expect(after).toEqual({
    version: 5,
    seats: [{ name: "Ann" }],
    deal: { recent: ["b", "c"] },
    view: { board: ["..", ".A"], discards: [[], ["2S", "3S"]], legal: ["pass"] },
  });
  expect(table).toEqual(before());
  expect(after.seats).toBe(table.seats);
});

test("the legal actions are written out in full", () => {
  const legal = ["draw", "dead 3S", "play 2S b1|c4", "lock b5 f5"];
  expect(withChanges(before(), { since: 4, drop: {}, set: {}, legal }).view?.legal).toEqual([
    "draw",
    "dead 3S",
    "play 2S b1",
    "play 2S c4",
    "lock b5 f5",
  ]);
  expect(withChanges(before(), { since: 4, drop: {}, set: {}, legal: [] }).view?.legal).toEqual([]);
});
