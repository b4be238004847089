import { useState } from "preact/hooks";
import { answer, api, bearer } from "../../api/client";
import type { Bot } from "../../api/types";
import { navigate } from "../../app/router";
import { me } from "../../setup/family";
import { botLevels } from "../../setup/sizes";
import { remember } from "../../table/keyring";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import type { Replay, Step } from "../api";
import { nameAt } from "./cast";

interface Props {
  replay: Replay;
  step: Step;
  onClose: () => void;
}

/** Opens a table after so many of a record's actions, with bots in the other seats. */
async function playOn(replay: Replay, upto: number, seat: number, bot: Bot): Promise<string> {
  const seats = replay.names.map((_, number) => (number === seat ? "human" : bot));
  const body = { seats, resume: { record: replay.record, upto } };
  const { code, token } = await answer(api.POST("/api/tables", { body }));
  const request = { params: { path: { code } }, headers: bearer(token) };
  const person = { name: me.value.name.trim() || "You", host: true };
  const seated = await answer(api.POST("/api/tables/{code}/seats", { ...request, body: person }));
  for (const [side, colour] of [...replay.colours.entries()].slice(0, -1)) {
    await answer(api.POST("/api/tables/{code}/colour", { ...request, body: { side, colour } }));
  }
  await answer(api.POST("/api/tables/{code}/start", request));
  remember(code, { host: token, seats: [seated.token] });
  return code;
}

export function TryAgain({ replay, step, onClose }: Props) {
  const levels = botLevels();
  const met = levels.find(([level]) => replay.bots.includes(level))?.[0];
  const [bot, setBot] = useState(met ?? me.value.bot);
  const [seat, setSeat] = useState(step.seat);
  const start = async () => navigate(`/t/${await playOn(replay, step.index, seat, bot)}`);
  return (
    <Dialog title={`Try again from move ${step.index + 1}`} onClose={onClose}>
      <p>
        The game goes back to just before this move, with the same hands and the same deck. Bots
        take the other seats, and see only their own cards.
      </p>
      <Select
        label="Play as"
        value={seat}
        options={replay.names.map((_, number) => [number, nameAt(replay, number)])}
        onChange={setSeat}
      />
      <Select label="Bots" value={bot} options={levels} onChange={setBot} />
      <Button look="primary" icon="play" onClick={start}>
        Play from here
      </Button>
    </Dialog>
  );
}
