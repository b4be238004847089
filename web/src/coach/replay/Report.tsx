import { Chip } from "../../art/Chip";
import { plural } from "../../ui/text";
import type { Replay, Review } from "../api";
import { points } from "../figures";
import { Prose } from "../Prose";
import { colourAt, nameAt } from "./cast";
import { Moment } from "./Moment";
import { isError, judgementsOf } from "./verdicts";
import "./Report.css";

const MOMENTS = 6;

interface Props {
  replay: Replay;
  review: Review;
  onSeek: (frame: number) => void;
}

/** Skill or luck: what each player's choices and cards came to, and where the game turned. */
export function Report({ replay, review, onSeek }: Props) {
  const widest = Math.max(
    0.2,
    ...review.players.flatMap(({ lost, luck }) => [lost, Math.abs(luck)]),
  );
  const errors = [...judgementsOf(review).values()].filter(isError);
  const worst = errors.sort((a, b) => b.loss - a.loss).slice(0, MOMENTS);
  return (
    <>
      <p>
        <Prose>{review.summary}</Prose>
      </p>
      <table class="accounts">
        <caption class="muted">In points of win chance, added up over the game.</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Choices</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        <tbody>
          {review.players.map(({ seat, lost, luck, mistakes, blunders }) => (
            <tr key={seat} class={colourAt(replay, seat)}>
              <th scope="row">
                <span class="clip">
                  <Chip colour={colourAt(replay, seat)} /> {nameAt(replay, seat)}
                </span>
                <span class="muted">
                  {[
                    mistakes && plural(mistakes, "mistake"),
                    blunders && plural(blunders, "blunder"),
                  ]
                    .filter(Boolean)
                    .join(", ") || "No mistakes"}
                </span>
              </th>
              <Bar value={-lost} widest={widest} />
              <Bar value={luck} widest={widest} />
            </tr>
          ))}
        </tbody>
      </table>
      {worst.length > 0 && <h3>The costliest moves</h3>}
      <ol class="moments">
        {worst.map((one) => (
          <Moment key={one.index} {...{ replay, onSeek }} frame={one.index + 1} judgement={one} />
        ))}
      </ol>
      <details>
        <summary>How to read this</summary>
        <p class="muted">
          Each move is judged on what its player could see. Choices add up what every move gave away
          against the best, though one within {(review.tolerance * 100).toFixed(1)} points is too
          close to call a mistake. Luck adds up how each card compared with an average one. The
          graph is one player's chance as they saw it, with a dot at each error.
        </p>
      </details>
    </>
  );
}

function Bar({ value, widest }: { value: number; widest: number }) {
  return (
    <td>
      <span class="display">{points(value)}</span>
      <span class="account-bar" data-loss={value < 0}>
        <i style={{ width: `${(50 * Math.abs(value)) / widest}%` }} />
      </span>
    </td>
  );
}
