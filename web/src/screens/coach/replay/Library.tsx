import { useState } from "preact/hooks";
import { Page } from "../../../components/Page";
import { formatDate, isolated } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { navigate } from "../../../lib/router";
import { Icon } from "../../../ui/Icon";
import { openFile } from "./openedRecord";
import { useOwnGames } from "./ownGames";
import "./Library.css";

/** The server's limit too. Refusing here spares a slow upload. */
const MOST_BYTES = 1_000_000;

/** The reader's finished games, and a way to open one from a file. */
export function Library() {
  const [news, setNews] = useState<{ text: string; refused: boolean }>();
  const games = useOwnGames();

  async function open(file: File | undefined) {
    if (!file) return;
    setNews({ text: t("library-reading", { file: isolated(file.name) }), refused: false });
    try {
      if (file.size > MOST_BYTES) throw new Error(t("library-too-large"));
      if (file.size === 0) throw new Error(t("library-empty"));
      await openFile(file);
      navigate("/games/file");
    } catch (error) {
      setNews({
        text: t("library-refused", { file: isolated(file.name), why: (error as Error).message }),
        refused: true,
      });
    }
  }

  return (
    <Page title={t("library-title")} narrow>
      <h1>{t("library-title")}</h1>
      <p>{t("library-about")}</p>
      <section class="panel stack">
        <h2>{t("library-games")}</h2>
        {!games.length && <p class="muted">{t("library-no-games")}</p>}
        <ul class="my-tables">
          {games.map(({ id, outcome, players, at }) => (
            <li key={id}>
              <a class="grow" href={`/games/${id}`}>
                <span class="grow">
                  <b>{outcome}</b>
                  <span>{players}</span>
                  <span class="muted">
                    {formatDate(at, { dateStyle: "medium", timeStyle: "short" })}
                  </span>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      </section>
      <label class="file-drop">
        <span class="button">
          <Icon name="book" />
          {t("library-open")}
        </span>
        <span class="muted">{t("library-drop")}</span>
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            void open(input.files?.[0]);
            // So that the same file, once mended, can be chosen again.
            input.value = "";
          }}
        />
      </label>
      {news && (
        <p
          key={news.text}
          class={news.refused ? "refusal" : "muted"}
          role={news.refused ? "alert" : "status"}
        >
          {news.text}
        </p>
      )}
      {news?.refused && <p class="muted">{t("library-what-is-a-record")}</p>}
    </Page>
  );
}
