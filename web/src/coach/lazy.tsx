import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { toast } from "../ui/toast";

type Screens = typeof import("./screens");

const screens = signal<Screens>();

async function load(): Promise<void> {
  try {
    screens.value = await import("./screens");
  } catch {
    toast("That part of the game didn't load. Check your connection, then reload the page.");
  }
}

/** One of the screens, whose code is fetched when any of them is first shown. */
export function lazy<P extends object>(
  pick: (screens: Screens) => FunctionComponent<P>,
): FunctionComponent<P> {
  return (props) => {
    useEffect(() => void load(), []);
    const Screen = screens.value && pick(screens.value);
    return Screen && <Screen {...props} />;
  };
}
