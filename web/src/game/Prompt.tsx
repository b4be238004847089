import type { ComponentChildren } from "preact";
import "./Prompt.css";

interface Props {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** It is this player's move. */
  urgent?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** The line above the hand. Its height is fixed, so that the board never shifts under a thumb. */
export function Prompt({ title, detail, urgent, children }: Props) {
  return (
    <div class="prompt" data-urgent={urgent}>
      <div class="prompt-text">
        <p class="prompt-title display">{title}</p>
        {detail && <p class="prompt-detail">{detail}</p>}
      </div>
      <div class="prompt-buttons">{children}</div>
    </div>
  );
}
