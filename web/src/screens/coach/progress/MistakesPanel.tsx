import { formatDate, formatNumber } from "../../../lib/format";
import { t } from "../../../lib/messages";
import type { ReviewedDuel } from "./duels";
import { runningAverage, ticks, trend, WINDOW } from "./mistakes";

/** A few games would otherwise be drawn as a few huge bars. */
const FEWEST_COLUMNS = 12;

const mistakesIn = ({ figures }: ReviewedDuel) => figures.mistakes + figures.blunders;
const dateOf = ({ played_at }: ReviewedDuel) =>
  formatDate(played_at * 1000, { day: "numeric", month: "short" });
const tenths = (value: number) =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** `games` are in the order played. */
export function MistakesPanel({ games }: { games: readonly ReviewedDuel[] }) {
  const found = trend(games.map(mistakesIn));
  return (
    <section class="panel stack">
      <h2>{t("progress-mistakes")}</h2>
      {games.length > 0 && <Plot games={games} />}
      <p>
        {!games.length
          ? t("progress-no-reviews")
          : found.kind === "too-early"
            ? t("progress-too-early", { count: found.needed })
            : t("progress-trend", {
                ...found,
                before: tenths(found.before),
                now: tenths(found.now),
              })}
      </p>
    </section>
  );
}

function Plot({ games }: { games: readonly ReviewedDuel[] }) {
  const counts = games.map(mistakesIn);
  const scale = ticks(Math.max(...counts));
  const top = Math.max(...scale);
  const columns = Math.max(games.length, FEWEST_COLUMNS);
  const average = runningAverage(counts).map(([at, mean]) => `${at + 0.5},${top - mean}`);
  const dates = new Set(games.map(dateOf).filter((_, at) => at === 0 || at === games.length - 1));
  return (
    <figure class="mistakes" dir="ltr">
      <div class="mistakes-scale muted" aria-hidden="true">
        {scale.map((tick) => (
          <span key={tick}>{formatNumber(tick)}</span>
        ))}
      </div>
      <div class="mistakes-plot">
        <svg viewBox={`0 0 ${columns} ${top}`} preserveAspectRatio="none" aria-hidden="true">
          {scale.map((tick) => (
            <path key={tick} class="mistakes-rule" d={`M0 ${top - tick}H${columns}`} />
          ))}
          {counts.map((count, at) => (
            <rect key={at} x={at + 0.12} y={top - count} width={0.76} height={count} />
          ))}
          <polyline points={average.join(" ")} />
        </svg>
        <ol class="unseen">
          {games.map((game) => (
            <li key={game.id}>
              {t("progress-game", { date: dateOf(game), count: mistakesIn(game) })}
            </li>
          ))}
        </ol>
      </div>
      <div class="mistakes-dates muted" aria-hidden="true">
        {[...dates].map((date) => (
          <bdi key={date}>{date}</bdi>
        ))}
      </div>
      <figcaption class="muted" dir="auto">
        {average.length > 1 ? t("progress-plot-line", { count: WINDOW }) : t("progress-plot")}
      </figcaption>
    </figure>
  );
}
