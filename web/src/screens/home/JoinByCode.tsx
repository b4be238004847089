import { useState } from "preact/hooks";
import { isBusy } from "../../api/client";
import { fetchTable } from "../../api/server";
import { latinOnKey } from "../../lib/keyboards";
import { t } from "../../lib/messages";
import { navigate } from "../../lib/router";
import { Form } from "../../ui/Form";
import { readTypedCode } from "./typedCode";

export function JoinByCode({ tv }: { tv?: boolean }) {
  const [typed, setTyped] = useState("");
  async function join() {
    const meant = readTypedCode(typed);
    if (!meant) throw new Error(t("home-join-no-code"));
    const { code } = await fetchTable(meant.code).catch((error) => {
      if (isBusy(error)) return meant; // The table's own page lets a player in, or waits for room.
      throw error;
    });
    navigate(`/t/${code}${tv ? "/tv" : meant.rest}`);
  }
  function typeInLatin(event: KeyboardEvent) {
    const latin = latinOnKey(event);
    if (!latin || event.isComposing) return;
    event.preventDefault();
    const input = event.target as HTMLInputElement;
    input.setRangeText(latin, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    setTyped(input.value);
  }
  return (
    <Form class="row" onSubmit={join}>
      <input
        class="input grow code-input"
        aria-label={t("table-code")}
        placeholder={t("table-code")}
        // A phone then offers Latin letters, whatever its language.
        inputMode="email"
        dir={typed ? "ltr" : undefined}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        required
        value={typed}
        onKeyDown={typeInLatin}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {tv ? t("tv-show") : t("home-join")}
      </button>
    </Form>
  );
}
