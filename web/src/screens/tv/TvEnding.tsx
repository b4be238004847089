import { Sun } from "../../components/art/Sun";
import { Card } from "../../components/cards/Card";
import { Scorebook } from "../../components/table/Scorebook";
import { formatList } from "../../lib/format";
import { t } from "../../lib/messages";
import { cardAt } from "../../lib/spaces";
import { useGame } from "../../session/context";
import { about, nameOf, outcome } from "../../session/names";
import { Facts } from "../coach/Facts";
import { HowItEnded } from "../game/Ending";
import { TvRematch } from "./TvRematch";
import { AskForStandings, TvStandings, useScreenView } from "./TvStandings";
import type { TurningPoint } from "./turningPoint";
import "./TvEnding.css";

const MOST_STANDINGS = 10;

/** All round the finished board: who won, with what, where it turned, and how things stand. */
export function TvEnding({ turning }: { turning?: TurningPoint }) {
  const { table, view, deal } = useGame();
  const colour = table.colours[view.winner ?? -1];
  const winners = [...table.seats.keys()].filter((seat) => table.seats[seat]?.side === view.winner);
  const screen = useScreenView();
  const rows = (screen?.group?.standings ?? table.scores).length;
  const runs = deal.runs.filter(({ side }) => side === view.winner);
  return (
    <>
      <section class={`ending tv-winners ${colour ?? ""}`}>
        {colour && <Sun />}
        <div>
          <h2>{outcome(table)}</h2>
          {winners.length > 1 && (
            <p class="display">{formatList(winners.map((seat) => nameOf(table, seat)))}</p>
          )}
        </div>
        {colour && <Sun />}
      </section>
      <section class="tv-story">
        {runs.map(({ spaces }) => (
          <ul key={spaces.join()} class="tv-run" aria-label={t("tv-winning-run")}>
            {spaces.map((space, index) => {
              const card = cardAt(deal.layout, space);
              return (
                <li key={space} style={{ "--at": index }}>
                  {card ? <Card card={card} /> : <Sun />}
                </li>
              );
            })}
          </ul>
        ))}
        <p>
          <HowItEnded />
        </p>
        {screen && !screen.group && <AskForStandings code={screen.code} />}
        {turning && (
          <p class="panel tv-turning">
            {turning.card && <Card card={turning.card} wildJacks={deal.wild_jacks} />}
            <span>
              <Facts
                of={[
                  {
                    ...turning.fact,
                    values: { ...turning.fact.values, ...about(table, turning.seat) },
                  },
                ]}
              />
            </span>
          </p>
        )}
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <section class="panel tv-standings" data-crowded={rows > 6} tabIndex={0}>
        {screen?.group ? (
          <TvStandings group={screen.group} most={MOST_STANDINGS} />
        ) : (
          <>
            <h2>{t("scorebook")}</h2>
            <Scorebook />
          </>
        )}
        <TvRematch />
      </section>
    </>
  );
}
