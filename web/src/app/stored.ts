import { effect, type Signal, signal } from "@preact/signals";

/** A signal that is kept in this browser, and kept in step between its tabs. */
export function stored<T extends object>(name: string, initial: T): Signal<T> {
  const key = `sequence.${name}`;
  const read = (): T => {
    try {
      return { ...initial, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      return initial;
    }
  };
  const state = signal(read());
  effect(() => {
    const text = JSON.stringify(state.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // Storage is blocked or full. The game still plays until the tab closes.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) state.value = read();
  });
  return state;
}
