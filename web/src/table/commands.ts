import { answer, api, backoff, bearer, sleep, Unreachable } from "../api/client";
import type { Bot, Colour, Occupant, Reaction, Setup, Table, TableSize, Vote } from "../api/types";
import { keepSeat } from "./keyring";
import type { Session } from "./Session";

const T = "/api/tables/{code}";

/** Sends a move until it is answered. It keeps its id, so the server applies it only once. */
export async function sendAction(
  code: string,
  token: string,
  action: string,
  version: number,
  ended: AbortSignal,
): Promise<Table> {
  // Not randomUUID, which browsers withhold over plain HTTP.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const request = { params: { path: { code } }, headers: bearer(token) };
  for (let failures = 0; ; failures++) {
    try {
      return await answer(api.POST(`${T}/actions`, { ...request, body: { action, version, id } }));
    } catch (error) {
      if (!(error instanceof Unreachable) || ended.aborted) throw error;
      await sleep(backoff(failures));
    }
  }
}

/** Everything else that can be asked of a table, each with the token that has the right. */
export function commands(session: Session) {
  const as = (token: string | undefined, seat = 0) => ({
    params: { path: { code: session.code, seat } },
    headers: bearer(token),
  });
  const me = () => as(session.ownToken());
  const host = (seat?: number) => as(session.hostToken(), seat);
  const ownerOrHost = (seat: number) => as(session.tokenOf(seat) ?? session.hostToken(), seat);
  const heldAmong = (seats: readonly number[] = []) =>
    seats.flatMap((seat) => session.tokenOf(seat) ?? []);

  const assign = (seat: number, occupant: Occupant) =>
    answer(api.PUT(`${T}/seats/{seat}`, { ...ownerOrHost(seat), body: { occupant } }));
  const configure = (body: Setup) => answer(api.PATCH(T, { ...host(), body }));
  const vote = (token: string | undefined, question: Vote["question"]) =>
    answer(api.POST(`${T}/vote`, { ...as(token), body: { question } }));

  return {
    assign,
    configure,
    async join(name: string, seat?: number) {
      const table = session.table.value;
      const hosting = !!table?.you.host && table.host_seat === null;
      const who = hosting ? host() : as(undefined);
      const body = { name, seat, host: hosting };
      keepSeat(session.code, (await answer(api.POST(`${T}/seats`, { ...who, body }))).token);
    },
    rename: (seat: number, name: string) =>
      answer(api.PATCH(`${T}/me`, { ...ownerOrHost(seat), body: { name } })),
    moveTo: (seat: number) => answer(api.PATCH(`${T}/me`, { ...me(), body: { seat } })),
    rearrange: (order: number[] | null) =>
      answer(api.POST(`${T}/order`, { ...host(), body: { order } })),
    pickColour: (side: number, colour: Colour) =>
      answer(api.POST(`${T}/colour`, { ...host(), body: { side, colour } })),
    /** Changes to a table of another size, and fills what is left of it with bots. */
    async makeUp({ players, sides }: TableSize, bot: Bot) {
      const { seats } = await configure({ players, sides });
      for (const [seat, { kind }] of seats.entries()) if (kind === "empty") await assign(seat, bot);
    },
    start: () => answer(api.POST(`${T}/start`, host())),

    say: (text: string) => answer(api.POST(`${T}/chat`, { ...me(), body: { text } })),
    react: (reaction: Reaction) =>
      answer(api.POST(`${T}/reactions`, { ...me(), body: { reaction } })),
    pause: (paused: boolean) => answer(api.POST(`${T}/pause`, { ...me(), body: { paused } })),

    /** People who share a device are in one room, so it votes for all of them at once. */
    async agree(question: Vote["question"]) {
      const open = session.table.value?.vote;
      const [first] = open?.question === question ? heldAmong(open.waiting) : [];
      const table = await vote(first ?? session.ownToken(), question);
      for (const token of heldAmong(table.vote?.waiting)) await vote(token, question);
    },
    decline() {
      const { waiting = [], agreed = [] } = session.table.value?.vote ?? {};
      return answer(api.DELETE(`${T}/vote`, as(heldAmong([...waiting, ...agreed])[0])));
    },
    rematch: (lobby: boolean) => answer(api.POST(`${T}/rematch`, { ...host(), body: { lobby } })),
    callTalk: (caller: number, seat: number) =>
      answer(api.POST(`${T}/table-talk`, { ...as(session.tokenOf(caller)), body: { seat } })),
    /** As the host, or as the given seat: the accused side conceding, or the caller withdrawing. */
    ruleOnTalk(upheld: boolean, seat?: number) {
      const who = seat === undefined ? host() : ownerOrHost(seat);
      return answer(api.POST(`${T}/table-talk/ruling`, { ...who, body: { upheld } }));
    },

    standIn: (seat: number) =>
      answer(api.PUT(`${T}/seats/{seat}/stand-in`, { ...ownerOrHost(seat), body: {} })),
    handBack: (seat: number) => answer(api.DELETE(`${T}/seats/{seat}/stand-in`, ownerOrHost(seat))),
    reissue: async (seat: number) =>
      (await answer(api.POST(`${T}/seats/{seat}/reissue`, host(seat)))).token,
    appointHost: (seat: number) => answer(api.POST(`${T}/host`, { ...host(), body: { seat } })),
  };
}
