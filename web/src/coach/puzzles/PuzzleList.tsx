import { Page } from "../../app/Page";
import { Icon } from "../../art/Icon";
import { fetchPuzzles } from "../api";
import { Pending } from "../Pending";
import { useAnswer } from "../useAnswer";
import { DIFFICULTIES, results } from "./progress";
import "./PuzzleList.css";

const NOTES = { first: ", solved at the first try", solved: ", solved", shown: ", answer seen" };

export function PuzzleList() {
  const answer = useAnswer(fetchPuzzles, null);
  const puzzles = answer.value ?? [];
  const solved = ({ id }: { id: string }) => /first|solved/.test(results.value[id] ?? "");
  return (
    <Page title="Puzzles" narrow>
      <h1>Puzzles</h1>
      <p>
        Positions from the expert bot's own games. Each has one clearly best move, checked by
        playing the game out many times.
      </p>
      <a class="button primary big" href="/puzzles/daily">
        <Icon name="bulb" />
        Today's puzzle
      </a>
      {!answer.value && <Pending answer={answer}>Fetching the puzzles…</Pending>}
      {DIFFICULTIES.map((name, level) => {
        const group = puzzles.filter(({ difficulty }) => difficulty === level);
        return (
          group.length > 0 && (
            <section key={name} class="panel stack">
              <div class="row">
                <h2 class="grow">{name}</h2>
                <span class="muted">
                  {group.filter(solved).length} of {group.length} solved
                </span>
              </div>
              <ul class="puzzle-list">
                {group.map(({ id, number }) => {
                  const result = results.value[id];
                  return (
                    <li key={id}>
                      <a
                        href={`/puzzles/${id}`}
                        class="display"
                        data-result={result}
                        aria-label={`Puzzle ${number}${result ? NOTES[result] : ""}`}
                      >
                        {number}
                      </a>
                    </li>
                  );
                })}
              </ul>
            </section>
          )
        );
      })}
    </Page>
  );
}
