import { computed, signal } from "@preact/signals";

const SHOWN_FOR = 5000;
const SHOWN_FOR_WHEN_BUSY = 2500;
const MOST_WAITING = 4;

/** Worded as it is shown, so that it follows a change of language on a shared device. */
type Words = () => string;

const shown = signal<Words | null>(null);
/** One at a time, so that they cover as little of the game as can be. */
export const shownToast = computed(() => shown.value?.() ?? null);

let waiting: Words[] = [];
let shownAt = 0;
let timer: number | undefined;

/** Shows a line of news for a few seconds, and reads it to a screen reader. */
export function toast(text: string | Words): void {
  const words = typeof text === "string" ? () => text : text;
  if (![shown.peek(), ...waiting].some((other) => other?.() === words())) waiting.push(words);
  waiting = waiting.slice(-MOST_WAITING);
  if (shownToast.peek() === null) showNext();
  else schedule();
}

/** Shows why something failed, ahead of any news. */
export function report(error: unknown): void {
  waiting.unshift(() => (error instanceof Error ? error.message : String(error)));
  showNext();
}

function showNext(): void {
  shown.value = waiting.shift() ?? null;
  shownAt = Date.now();
  if (shownToast.peek() !== null) schedule();
}

function schedule(): void {
  clearTimeout(timer);
  const length = waiting.length ? SHOWN_FOR_WHEN_BUSY : SHOWN_FOR;
  timer = setTimeout(showNext, shownAt + length - Date.now());
}
