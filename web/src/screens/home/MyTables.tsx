import { useEffect, useState } from "preact/hooks";
import { server } from "../../api/server";
import type { Table } from "../../api/types";
import { Chip } from "../../components/art/Chip";
import { formatDate } from "../../lib/format";
import { t } from "../../lib/messages";
import { expiryOf } from "../../session/expiry";
import { type HeldTable, leaveTable, loadTables, waitingForMe } from "../../session/heldTables";
import { isHeld, keysFor } from "../../session/keyring";
import { colourOf, namesOf, outcome } from "../../session/names";
import { myToken } from "../../session/players";
import { Confirm } from "../../ui/Confirm";
import { IconButton } from "../../ui/IconButton";
import { report } from "../../ui/toast";

const REFRESH_EVERY = 20_000;

const expiry = ({ table }: HeldTable) =>
  table ? expiryOf(table, server.value?.expire_days) : null;

/** A player's tables in two lists: those that can't wait, and the rest. */
export function useMyTables() {
  const [loaded, setLoaded] = useState<HeldTable[]>([]);
  useEffect(() => {
    const refresh = () => document.hidden || void loadTables().then(setLoaded);
    refresh();
    const timer = setInterval(refresh, REFRESH_EVERY);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [myToken.value]);

  const expiring = loaded.filter((held) => expiry(held) && !held.table?.solo);
  const waiting = [...new Set([...waitingForMe(loaded), ...expiring])];
  const rank = ({ myTurn, table }: HeldTable) => (myTurn ? 0 : table?.phase === "over" ? 2 : 1);
  const rest = loaded.filter((held) => !waiting.includes(held)).sort((a, b) => rank(a) - rank(b));
  const onLeft = (code: string) => setLoaded((old) => old.filter((held) => held.code !== code));
  return { waiting, rest, onLeft };
}

interface Props {
  tables: readonly HeldTable[];
  urgent?: boolean;
  onLeft: (code: string) => void;
}

export function MyTables({ tables, urgent = false, onLeft }: Props) {
  const [leaving, setLeaving] = useState<string | null>(null);
  const leave = (code: string) => leaveTable(code).then(() => onLeft(code));
  if (!tables.length) return null;
  return (
    <section class="panel stack my-tables" data-urgent={urgent}>
      <h2>{urgent ? t("slow-waiting") : t("my-tables")}</h2>
      <ul>
        {tables.map((held) => {
          const { code, table } = held;
          const done = table?.phase === "over" || !keysFor(code).seats.length;
          return (
            <li key={code}>
              <TableLink held={held} />
              {isHeld(code) && (
                <IconButton
                  icon="close"
                  label={t("my-tables-forget-label", { code })}
                  onClick={() => (done ? leave(code).catch(report) : setLeaving(code))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {leaving && (
        <Confirm
          title={t("my-tables-forget-title")}
          verb={t("my-tables-forget")}
          onConfirm={() => leave(leaving)}
          onClose={() => setLeaving(null)}
        >
          {t("my-tables-forget-warning")}
        </Confirm>
      )}
    </section>
  );
}

function TableLink({ held }: { held: HeldTable }) {
  const { code, table, myTurn } = held;
  const { tv, seats } = keysFor(code);
  const goesAt = expiry(held);
  return (
    <a class="grow" href={tv && !seats.length ? `/t/${code}/tv` : `/t/${code}`}>
      <Chip colour={table ? colourOf(table, table.you.seat ?? 0) : "blue"} />
      <span class="grow">
        <b>{table ? company(table) : t("table-title", { code })}</b>
        <span class="muted">
          {table ? `${code} · ${state(table, myTurn)}` : t("my-tables-unreachable")}
        </span>
        {goesAt && (
          <span class="my-tables-expiry">
            {t("slow-expires", { date: formatDate(goesAt, { day: "numeric", month: "long" }) })}
          </span>
        )}
        {myTurn && <span class="tag gold">{t("your-turn")}</span>}
      </span>
    </a>
  );
}

function company(table: Table): string {
  const others = table.seats.flatMap(({ kind }, seat) =>
    kind === "empty" || seat === table.you.seat ? [] : seat,
  );

  return others.length
    ? t("my-tables-with", { names: namesOf(table, others) })
    : t("my-tables-alone");
}

function state(table: Table, myTurn: boolean): string {
  if (table.phase === "lobby") return t("my-tables-not-started");
  if (table.phase === "over") return outcome(table);
  if (myTurn) return t("my-tables-turn", { number: (table.view?.turns_played ?? 0) + 1 });
  return t("my-tables-waiting", { names: namesOf(table, table.deal?.awaited ?? []) });
}
