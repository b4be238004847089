import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { toast } from "../ui/toast";
import { keysFor, remember } from "./keyring";
import { noticesAfter, noticeText } from "./notices";

/** Shows each of the table's notices once, including those given while this device was away. */
export function useNotices(table: Table | null, tv: boolean): void {
  const seen = useRef<number | undefined>(undefined);
  useEffect(() => {
    if (!table) return;
    const latest = table.notices.at(-1)?.id ?? 0;
    const from = seen.current ?? (tv ? undefined : keysFor(table.code).notice) ?? latest;
    for (const notice of noticesAfter(table, from)) toast(() => noticeText(table, notice));
    if (!tv && seen.current !== latest) remember(table.code, { notice: latest });
    seen.current = latest;
  }, [table, tv]);
}
