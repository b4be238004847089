import { Chip } from "../../art/Chip";
import { Story } from "../../game/story";
import type { Judgement, Replay } from "../api";
import { points } from "../figures";
import { castOf, colourAt } from "./cast";
import { isError, Verdict } from "./verdicts";

interface Props {
  replay: Replay;
  frame: number;
  judgement?: Judgement;
  onSeek: (frame: number) => void;
}

/** One move in a list, as a way to go to it. */
export function Moment({ replay, frame, judgement, onSeek }: Props) {
  const step = replay.frames[frame]?.step;
  if (!step) return null;
  return (
    <li>
      <button type="button" onClick={() => onSeek(frame)}>
        <span class="moment-number muted">{frame}</span>
        <Chip colour={colourAt(replay, step.seat)} />
        <span class="grow">
          <Story table={castOf(replay)} move={step} />
        </span>
        {judgement && isError(judgement) && (
          <>
            <Verdict of={judgement} />
            <span class="moment-loss display">{points(-judgement.loss)}</span>
          </>
        )}
      </button>
    </li>
  );
}
