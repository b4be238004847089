// Reads the message catalogues, which the client shares with the server.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";

export const FOLDER = fileURLToPath(new URL("../../src/sequence_game/text/", import.meta.url));

/** English with accents and longer words, for finding text that doesn't fit or isn't translated. */
const PSEUDO = "en-XA";

const filesOf = (language) =>
  readdirSync(FOLDER + language)
    .filter((name) => name.endsWith(".ftl"))
    .sort()
    .map((name) => `${FOLDER}${language}/${name}`);

export const languages = () =>
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && filesOf(entry.name).length)
    .map(({ name }) => name)
    .sort();

/** A language's messages and terms, from all of its files. */
export const entriesOf = (language) =>
  filesOf(language).flatMap((file) =>
    parse(readFileSync(file, "utf8"), { withSpans: false }).body.filter((entry) => {
      if (entry.type === "Junk") throw new Error(`${file}: this isn't Fluent:\n${entry.content}`);
      return "id" in entry;
    }),
  );

/** Every node of one type, such as "VariableReference", within an entry. */
export function nodesIn(entry, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (node) => {
    found.push(node);
    visitor.genericVisit(node);
  };
  visitor.visit(entry);
  return found;
}

/** The names of the values that a message needs, with those of the messages that it includes. */
export function valuesOf(message, entries) {
  const included = nodesIn(message, "MessageReference").flatMap(({ id }) =>
    entries.filter(
      (entry) => entry.type === "Message" && entry.id.name === id.name && entry !== message,
    ),
  );
  const names = nodesIn(message, "VariableReference").map(({ id }) => id.name);
  return [...new Set([...names, ...included.flatMap((other) => valuesOf(other, entries))])].sort();
}

/** The names of a message's tags, such as the b of `<b>bold</b>`. */
export function tagsOf(message) {
  const texts = nodesIn(message, "TextElement").map(({ value }) => value);
  return [...new Set(texts.join("").match(/(?<=<)\w+(?=>)/g))].sort();
}

const ACCENTED = Object.fromEntries(
  "aá cç eé ií nñ oö sš uü yý zž AÅ CÇ EÉ IÍ NÑ OÖ SŠ UÜ YÝ".split(" ").map((pair) => [...pair]),
);

/** Doubling the vowels makes English about a third longer, as German is. Tags are left alone. */
const pseudo = (text) =>
  text.replace(/<\/?\w+>|[a-z]/gi, (letter) =>
    (ACCENTED[letter] ?? letter).repeat(/^[aeiou]$/.test(letter) ? 2 : 1),
  );

/** All of a language as one text, without the comments. */
export function sourceOf(language) {
  const body = entriesOf(language === PSEUDO ? "en" : language);
  for (const entry of body) {
    entry.comment = null;
    if (language !== PSEUDO || entry.id.name === "language-direction") continue;
    for (const text of nodesIn(entry, "TextElement")) text.value = pseudo(text.value);
  }
  return serialize(new Resource(body), {});
}

/** The text of a message that has no values. */
const textOf = (language, id) =>
  entriesOf(language).find((entry) => entry.id.name === id)?.value.elements[0].value;

const ID = "virtual:catalogues";

/** A language's file is named as one, such as language.de.HASH.js. */
export const chunkFileNames = ({ facadeModuleId }) =>
  facadeModuleId?.includes(`${ID}/`)
    ? "assets/language.[name].[hash].js"
    : "assets/[name]-[hash].js";

/** A Vite plugin. `virtual:catalogues` has a loader for each language, so each is its own file. */
export function catalogues() {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${ID}`)) return null;
      const language = id.split("/")[1];
      if (language) {
        for (const file of filesOf(language === PSEUDO ? "en" : language)) this.addWatchFile(file);
        return `export default ${JSON.stringify(sourceOf(language))};`;
      }
      const loaders = [...languages(), PSEUDO].map((l) => `"${l}": () => import("${ID}/${l}")`);
      const names = Object.fromEntries(languages().map((l) => [l, textOf(l, "language-name")]));
      return `export const offered = ${JSON.stringify(names)};
        export const loaders = { ${loaders.join(", ")} };`;
    },
  };
}
