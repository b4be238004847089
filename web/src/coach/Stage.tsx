import type { ComponentChildren } from "preact";
import { useTitle } from "../app/title";
import { Icon } from "../art/Icon";
import { GameLayout } from "../game/GameLayout";

interface Props {
  title: string;
  /** The rest of the bar, after the way home. */
  bar: ComponentChildren;
  seats?: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** The game's own layout, with more room for words. */
export function Stage({ title, bar, ...rest }: Props) {
  useTitle(title);
  return (
    <div class="stage">
      <GameLayout
        heading={title}
        bar={
          <>
            <a class="icon-button" href="/" aria-label="Home" title="Home">
              <Icon name="home" />
            </a>
            {bar}
          </>
        }
        {...rest}
      />
    </div>
  );
}

/** The part of a stage that takes the spare height, and scrolls if that is not enough. */
export function Sheet({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <section class="sheet" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
