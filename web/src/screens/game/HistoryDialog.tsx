import { rich, t } from "../../lib/messages";
import { useGame } from "../../session/context";
import { knownNotices, noticeText } from "../../session/notices";
import { Dialog } from "../../ui/Dialog";
import { CutCards } from "./Cut";
import { sinceMyTurn } from "./catchUp";
import { MoveList } from "./MoveList";

export function HistoryDialog({ onClose }: { onClose: () => void }) {
  const { table, deal } = useGame();
  const title = table.you.seat === null ? t("history-last-round") : t("history-since-your-turn");
  const moves = sinceMyTurn(table);
  return (
    <Dialog title={title} onClose={onClose}>
      {moves.length || !deal.recent.length ? (
        <MoveList moves={moves} />
      ) : (
        <p class="muted">{t("history-nothing-new")}</p>
      )}
      {table.notices.length > 0 && (
        <>
          <h3>{t("history-notices")}</h3>
          <ul class="terms">
            {knownNotices(table)
              .reverse()
              .map((notice) => (
                <li key={notice.id}>{noticeText(table, notice)}</li>
              ))}
          </ul>
        </>
      )}
      <details>
        <summary>{t("history-deal")}</summary>
        <div class="stack">
          <CutCards />
          <p class="muted">
            {rich("history-fingerprint", {
              fingerprint: <code dir="ltr">{deal.fingerprint}</code>,
            })}
          </p>
        </div>
      </details>
    </Dialog>
  );
}
