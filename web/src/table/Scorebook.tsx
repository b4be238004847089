import { useTable } from "./context";
import "./Scorebook.css";

export function Scorebook() {
  const { table } = useTable();
  const scores = [...table.scores].sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
  if (!scores.length) return <p class="muted">Wins are counted here after the first game.</p>;
  return (
    <table class="scorebook" aria-label="Scorebook">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Wins</th>
          <th scope="col">Draws</th>
          <th scope="col">Games</th>
        </tr>
      </thead>
      <tbody>
        {scores.map(({ id, name, wins, draws, games }) => (
          <tr key={id}>
            <th scope="row" class="clip">
              <bdi>{name}</bdi>
            </th>
            <td class="display">{wins}</td>
            <td>{draws}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
