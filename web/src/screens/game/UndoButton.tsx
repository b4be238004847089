import { useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { useGame } from "../../session/context";
import { Confirm } from "../../ui/Confirm";
import { IconButton } from "../../ui/IconButton";
import { report } from "../../ui/toast";
import { isTurn } from "./catchUp";

/** Against bots alone. The first use in a game asks, since it marks that game. */
export function UndoButton() {
  const { session, table, view, deal } = useGame();
  const [asking, setAsking] = useState(false);
  const [sending, setSending] = useState(false);
  const { seat } = table.you;
  if (!table.solo || seat === null || view.over) return null;
  const moved = deal.recent.some((move) => move.seat === seat && isTurn(move));

  async function takeBack(of: number) {
    setSending(true);
    await session.send.takeBack(of).catch(report);
    setSending(false);
  }
  return (
    <>
      <IconButton
        icon="undo"
        label={t("undo")}
        disabled={!moved || sending || session.sending.value !== null}
        onClick={() => (deal.taken_back ? takeBack(seat) : setAsking(true))}
      />
      {asking && (
        <Confirm
          title={t("undo-title")}
          verb={t("undo-confirm")}
          onConfirm={() => takeBack(seat)}
          onClose={() => setAsking(false)}
        >
          {t("undo-warning")}
        </Confirm>
      )}
    </>
  );
}
