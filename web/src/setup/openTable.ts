import { answer, api, bearer } from "../api/client";
import type { Occupant } from "../api/types";
import { keysFor, remember } from "../table/keyring";
import { me, type Terms } from "./family";

interface Plan {
  players: number;
  sides: number;
  /** Bots fill the other seats. */
  people: number;
  /** Those who sit at this device. The first is the host. */
  names: string[];
  terms?: Terms;
}

/** Makes a table and seats this device's people at it. Returns its code. */
export async function openTable({ players, sides, people, names, terms }: Plan): Promise<string> {
  const seats = Array.from(
    { length: players },
    (_, seat): Occupant => (seat < people ? "human" : me.value.bot),
  );
  const body = { players, sides, seats, ...terms };
  const { code, token } = await answer(api.POST("/api/tables", { body }));
  const request = { params: { path: { code } }, headers: bearer(token) };
  const seated = [];
  for (const [index, name] of names.entries()) {
    const body = { name, host: index === 0 };
    seated.push(await answer(api.POST("/api/tables/{code}/seats", { ...request, body })));
  }
  remember(code, { host: token, seats: seated.map((seat) => seat.token) });
  return code;
}

/** Deals the printed game against one bot. Returns the table's code. */
export async function playNow(): Promise<string> {
  const names = [me.value.name.trim() || "You"];
  const code = await openTable({ players: 2, sides: 2, people: 1, names });
  const request = { params: { path: { code } }, headers: bearer(keysFor(code).host) };
  await answer(api.POST("/api/tables/{code}/start", request));
  return code;
}
