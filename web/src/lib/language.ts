/** Which language the page is in. */

import { loaders } from "virtual:catalogues";
import { computed, effect, signal } from "@preact/signals";
import { language, loadLanguage, t } from "./messages";
import { stored } from "./stored";

/** This device's choice. With none, the browser's own languages decide. */
const chosenLanguage = stored<{ tag?: string }>("language", {});

/** On a shared device, the player who is reading it now. Their choice comes before the device's. */
export const reader = signal<{ name: string; tag?: string; choose(tag: string): void } | null>(
  null,
);

/** The first of some preferences that there is a catalogue for: es-MX gets es. */
export function bestLanguage(
  preferences: readonly (string | undefined)[],
  available: readonly string[],
): string {
  for (const preference of preferences) {
    const parts = `${preference}`.toLowerCase().split("-");
    for (; parts.length; parts.pop()) {
      const found = available.find((tag) => tag.toLowerCase() === parts.join("-"));
      if (found) return found;
    }
  }
  return "en";
}

export function chooseLanguage(tag: string): void {
  if (reader.value) reader.value.choose(tag);
  else chosenLanguage.value = { tag };
}

/** Keeps the page in the wanted language. It resolves once there is one to render in. */
export function followLanguage(): Promise<void> {
  const wanted = computed(() =>
    bestLanguage(
      [reader.value?.tag, chosenLanguage.value.tag, ...navigator.languages],
      Object.keys(loaders),
    ),
  );
  return new Promise((ready) => {
    effect(() => {
      const tag = wanted.value;
      // English is better than a blank page, if the download fails.
      void loadLanguage(tag)
        .catch(() => loadLanguage("en"))
        .then((use) => {
          if (tag !== wanted.peek()) return;
          use();
          const root = document.documentElement;
          Object.assign(root, { lang: language.peek(), dir: t("language-direction") });
          ready();
        });
    });
  });
}
