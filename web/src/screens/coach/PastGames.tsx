import { formatList, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { useTable } from "../../session/context";
import { publicNameAt } from "../../session/names";

/** Links to the reviews of this table's latest games. */
export function PastGames() {
  const { table } = useTable();
  const named = (name: string) => isolated(publicNameAt(table, name));
  const results = [...table.results].sort((a, b) => b.number - a.number);
  return (
    <ul class="stack">
      {results.map(({ id, number, winners }) => (
        <li key={id} class="field">
          <a href={`/games/${id}`}>{t("review-past-game", { number })}</a>
          <span class="muted">
            {t("review-past-result", {
              count: winners.length,
              names: formatList(winners.map(named)),
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}
