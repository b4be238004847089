import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Board, type Mark } from "../../board/Board";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { type Frame, fetchReview, type Replay, type Suggestion } from "../api";
import { DealDialog } from "../fingerprint/DealDialog";
import { adviceMarks } from "../hints/marks";
import { seenGame } from "../memory";
import { Pending } from "../Pending";
import { Sheet, Stage } from "../Stage";
import { useAnswer } from "../useAnswer";
import { GameDialog } from "./GameDialog";
import { Graph } from "./Graph";
import { Hands } from "./Hands";
import { MoveNotes } from "./MoveNotes";
import { Report, resultOf } from "./Report";
import { usePlayhead } from "./usePlayhead";
import { isError, judgementsOf } from "./verdicts";
import "./Replay.css";

const portrait = matchMedia("(orientation: portrait)");
const upright = signal(portrait.matches);
portrait.addEventListener("change", () => {
  upright.value = portrait.matches;
});

/** A recorded game, move by move, with the coach's review of it. */
export function ReplayScreen({ replay, id }: { replay: Replay; id?: string }) {
  const { frames } = replay;
  const answer = useAnswer(() => fetchReview(id ?? replay.record), replay);
  const head = usePlayhead(frames.length - 1);
  const [viewer, setViewer] = useState<number | null>(null);
  const [picked, setPicked] = useState<Suggestion>();
  const [dialog, setDialog] = useState<"game" | "deal" | null>(
    location.hash === "#deal" ? "deal" : null,
  );

  const review = answer.value;
  const at = head.at ?? frames.length - 1;
  const { step } = frames[at] as Frame;
  const open = viewer === null || viewer === step?.seat;
  const judgement = head.at === null ? undefined : judgementsOf(review).get(at - 1);
  const choices = (open && judgement?.suggestions) || [];
  // An alternative is shown on the board as it was before the move.
  const chosen = choices.find((suggestion) => suggestion === picked);
  const frame = frames[chosen ? at - 1 : at] as Frame;
  const mine = seenGame((game) => game.id === id)?.seat ?? Math.max(replay.bots.indexOf(null), 0);

  let marks: Record<string, Mark> = {};
  if (chosen) marks = adviceMarks(choices, chosen);
  else if (judgement && isError(judgement)) marks = adviceMarks(choices.slice(0, 1), undefined);
  if (step?.space && !chosen) {
    marks[step.space] = {
      ...marks[step.space],
      kind: "last",
      note: "this move",
      side: step.removed,
    };
  }

  const seek = (to: number) => {
    head.seek(to);
    setDialog(null);
  };
  const hands = <Hands {...{ replay, frame, viewer }} onView={setViewer} />;
  return (
    <Stage
      title="Review"
      bar={
        <>
          <span class="replay-tabs">
            <button type="button" aria-pressed={head.at === null} onClick={() => head.seek(null)}>
              Report
            </button>
            <button
              type="button"
              aria-pressed={head.at !== null}
              onClick={() => head.seek(head.at ?? 1)}
            >
              Moves
            </button>
          </span>
          <IconButton
            icon={head.playing ? "pause" : "play"}
            label={head.playing ? "Pause" : "Play through"}
            onClick={head.toggle}
          />
          <IconButton icon="more" label="Link, record and deal" onClick={() => setDialog("game")} />
        </>
      }
      seats={!upright.value && <Sheet label="Hands">{hands}</Sheet>}
      board={
        <Board
          layout={replay.layout}
          colours={replay.colours}
          rows={frame.board}
          locked={frame.locked}
          lines={frame.runs}
          winner={frame.winner}
          marks={marks}
          staged={
            chosen?.space && step ? { space: chosen.space, side: step.seat % replay.sides } : null
          }
        />
      }
    >
      <div class="replay-notes">
        <Sheet key={head.at === null} label={head.at === null ? "Report" : "This move"}>
          {head.at === null && <h2>{resultOf(replay)}. Skill or luck?</h2>}
          {head.at === null && review && <Report replay={replay} review={review} onSeek={seek} />}
          {head.at === 0 && <h2>The deal</h2>}
          {head.at !== null && step && (
            <MoveNotes
              {...{ replay, review, step, judgement, open, chosen }}
              onChoose={setPicked}
            />
          )}
          {!review && <Pending answer={answer}>The coach is going through the game…</Pending>}
          {head.at !== null && upright.value && hands}
          {!head.at && (
            <Button look="small" icon="eye" onClick={() => setDialog("deal")}>
              Check the deal
            </Button>
          )}
        </Sheet>
      </div>
      <div class="transport">
        <IconButton icon="back" label="Previous move" onClick={head.back} />
        <Graph {...{ replay, review, at }} seat={viewer ?? mine} onSeek={head.seek} />
        <IconButton icon="next" label="Next move" onClick={head.forward} />
      </div>
      {dialog === "deal" && <DealDialog replay={replay} id={id} onClose={() => setDialog(null)} />}
      {dialog === "game" && (
        <GameDialog
          {...{ replay, review, id }}
          at={head.at ?? 0}
          onSeek={seek}
          onDeal={() => setDialog("deal")}
          onClose={() => setDialog(null)}
        />
      )}
    </Stage>
  );
}
