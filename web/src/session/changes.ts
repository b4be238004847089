import type { Table } from "../api/types";

/** What the socket sends in place of a table. docs/api.md describes it. */
export interface Changes {
  since: number;
  drop: Record<string, number>;
  set: Record<string, unknown>;
  legal?: string[];
}

/** A new table, which shares with the old one whatever hasn't changed. */
export function withChanges(table: Table, { drop, set, legal }: Changes): Table {
  let next: unknown = table;
  const edit = (path: string, change: (old: unknown) => unknown) => {
    next = edited(next, path.split("."), change);
  };
  for (const [path, count] of Object.entries(drop)) edit(path, (old) => (old as []).slice(count));
  for (const [path, value] of Object.entries(set)) edit(path, () => value);
  if (legal) edit("view.legal", () => legal.flatMap(actionsIn));
  return next as Table;
}

function edited(old: unknown, path: string[], change: (old: unknown) => unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return change(old);
  const holder = old as Record<string, unknown>;
  const copy = Array.isArray(old) ? [...old] : { ...holder };
  return Object.assign(copy, { [key]: edited(holder[key], rest, change) });
}

/** `play 2S b1|c4` stands for two actions. */
function actionsIn(entry: string): string[] {
  const start = entry.slice(0, entry.lastIndexOf(" ") + 1);
  const ends = entry.slice(start.length).split("|");
  return ends.map((end) => start + end);
}
