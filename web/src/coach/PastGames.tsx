import { useTable } from "../table/context";
import { listed } from "../table/words";

/** Links to the reviews of this table's latest games. */
export function PastGames() {
  const results = [...useTable().table.results].sort((a, b) => b.number - a.number);
  return (
    <ul class="stack">
      {results.map(({ id, number, winners }) => (
        <li key={id} class="clip">
          <a href={`/games/${id}`}>Review game {number}</a>:{" "}
          {winners.length
            ? `won by ${listed(winners.map((name) => `\u2068${name}\u2069`))}`
            : "drawn"}
        </li>
      ))}
    </ul>
  );
}
