import { signal } from "@preact/signals";

const SHOWN_FOR = 5000;

export const toasts = signal<{ text: string }[]>([]);

/** Shows a line of news for a few seconds, and reads it to a screen reader. */
export function toast(text: string): void {
  const added = { text };
  toasts.value = [...toasts.value.filter((other) => other.text !== text), added].slice(-3);
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== added);
  }, SHOWN_FOR);
}

export function report(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error));
}
