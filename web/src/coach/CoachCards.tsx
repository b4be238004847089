import { Icon } from "../art/Icon";
import "./CoachCards.css";

const WAYS = [
  ["/learn", "book", "Learn to play", "Five minutes, on the real board."],
  ["/puzzles/daily", "bulb", "Today's puzzle", "Find the one best move. Hundreds more follow."],
  ["/games", "history", "Review a game", "Was it skill, or was it luck?"],
  ["/editor", "help", "Ask the coach", "Enter a position from a real table."],
] as const;

/** The ways in to the coach, for the home page. */
export function CoachCards() {
  return (
    <nav class="coach-cards" aria-label="The coach">
      {WAYS.map(([href, icon, title, text]) => (
        <a key={href} class="panel" href={href}>
          <Icon name={icon} />
          <span class="display">{title}</span>
          <span class="muted">{text}</span>
        </a>
      ))}
    </nav>
  );
}
