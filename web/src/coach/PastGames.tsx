import { useTable } from "../table/context";
import { isolated, listed } from "../ui/text";

/** Links to the reviews of this table's latest games. */
export function PastGames() {
  const results = [...useTable().table.results].sort((a, b) => b.number - a.number);
  return (
    <ul class="stack">
      {results.map(({ id, number, winners }) => (
        <li key={id} class="clip">
          <a href={`/games/${id}`}>Review game {number}</a>:{" "}
          {winners.length ? `won by ${listed(winners.map(isolated))}` : "drawn"}
        </li>
      ))}
    </ul>
  );
}
