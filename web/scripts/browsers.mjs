// The oldest browsers that the client runs in, and what the build does to reach them.
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { languages, sourceOf } from "./catalogues.mjs";

/** A TV keeps the engine that it was sold with, and Chromium 87 is about that of 2022. */
export const OLDEST = { chrome: 87, safari: 15, firefox: 115 };

export const targets = Object.entries(OLDEST).map(([name, version]) => name + version);

/** Units that these browsers lack. base.css and ui/container.ts set a variable for each. */
export const LOWERED_UNITS = /([\d.]+)(dvh|cqw|cqh|cqmin|cqmax)\b/g;

/** A PostCSS plugin: `6cqw` becomes `calc(6 * var(--cqw))`. */
export const lowerCss = {
  postcssPlugin: "lower-css",
  Declaration(declaration) {
    if (declaration.prop === "--dvh") return;
    // The same thing, as Safari spelt it before 15.4. Korean needs that property for itself.
    if (declaration.value === "anywhere")
      declaration.cloneBefore({ prop: "word-break", value: "var(--word-break, break-word)" });
    declaration.value = declaration.value.replace(LOWERED_UNITS, "calc($1 * var(--$2))");
  },
};

function say(language, id) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(sourceOf(language)));
  const versions = Object.fromEntries(Object.entries(OLDEST).map(([name, v]) => [name, `${v}`]));
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, versions) : say("en", id);
}

/** A Vite plugin. It adds too-old.js as a file: the content security policy bars inline scripts. */
export const tooOldMessage = {
  name: "too-old-message",
  apply: "build",
  generateBundle() {
    const messages = Object.fromEntries(
      languages().map((tag) => [tag, say(tag, "browser-too-old")]),
    );
    const script = readFileSync(new URL("too-old.js", import.meta.url), "utf8");
    const source = script.replace("MESSAGES", () => JSON.stringify(messages));
    this.emitFile({ type: "asset", fileName: "too-old.js", source });
  },
  transformIndexHtml: () => [
    { tag: "script", attrs: { src: "/too-old.js", defer: true }, injectTo: "head" },
    { tag: "noscript", children: say("en", "browser-needs-script"), injectTo: "body" },
  ],
};
