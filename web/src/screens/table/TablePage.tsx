import { useEffect, useMemo, useState } from "preact/hooks";
import { Page } from "../../components/Page";
import { OwnSeats } from "../../components/table/OwnSeats";
import { SeatOffer } from "../../components/table/SeatOffer";
import { OwnSeatRequest } from "../../components/table/SeatRequests";
import { t } from "../../lib/messages";
import { TableContext } from "../../session/context";
import { keysFor, remember } from "../../session/keyring";
import { Session } from "../../session/Session";
import { useNotices } from "../../session/useNotices";
import { usePlayersLanguage } from "../../session/usePlayersLanguage";
import { useSlowGame } from "../../session/useSlowGame";
import { GameScreen } from "../game/GameScreen";
import { JoinByCode } from "../home/JoinByCode";
import { Lobby } from "../lobby/Lobby";
import { TvScreen } from "../tv/TvScreen";
import { TvStart } from "../tv/TvStart";
import "./TablePage.css";

const LONG_OUTAGE = 45_000;

export function TablePage({ code, tv }: { code: string; tv: boolean }) {
  const session = useMemo(() => new Session(code, tv), [code, tv]);
  useEffect(() => {
    remember(code, { tv });
    return () => session.close();
  }, [session]);
  return (
    <>
      {!tv && <SeatOffer session={session} />}
      <Screen session={session} tv={tv} />
    </>
  );
}

function Screen({ session, tv }: { session: Session; tv: boolean }) {
  const table = session.table.value;
  useNotices(table, tv);
  useSlowGame(session, table);
  usePlayersLanguage(session);

  if (session.missing.value && tv) return <TvStart missing />;
  if (session.missing.value) {
    return (
      <Page title={t("table-missing-title")} narrow>
        <h1>{t("table-missing")}</h1>
        <p>{t("no-such-table")}</p>
        <JoinByCode />
      </Page>
    );
  }
  const waiting = session.waitingForRoom.value && (
    <p class={table ? "offline" : undefined} role="status">
      {t("table-waiting-for-room")}
    </p>
  );
  const offline =
    waiting ||
    (session.offline.value && <Offline seated={!tv && keysFor(session.code).seats.length > 0} />);
  if (!table) {
    return (
      <Page narrow>
        <h1>{t("table-finding")}</h1>
        {offline}
      </Page>
    );
  }
  return (
    <TableContext.Provider value={{ session, table }}>
      {tv ? <TvScreen /> : table.deal ? <GameScreen key={table.deal.id} /> : <Lobby />}
      {!tv && <OwnSeatRequest />}
      {!tv && <OwnSeats />}
      {offline}
    </TableContext.Provider>
  );
}

/** After a long wait, the server may well be at a new address. */
function Offline({ seated }: { seated: boolean }) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_OUTAGE);
    return () => clearTimeout(timer);
  }, []);
  const whenSeated = long ? "table-reconnecting-long" : "table-reconnecting-seated";
  return (
    <p class="offline" role="alert">
      {t(seated ? whenSeated : "table-reconnecting")}
    </p>
  );
}
