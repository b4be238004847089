import { stored } from "../app/stored";

/** What this browser holds for one table. There are no accounts: the tokens are the seats. */
export interface Keys {
  host?: string;
  /** More than one when a device is passed round. */
  seats: string[];
  /** When the table was last opened, for ordering the list of tables. */
  opened: number;
  /** The last notice shown, and the last game whose cut was. */
  notice?: number;
  cut?: string;
}

export const keyring = stored<Record<string, Keys>>("tables", {});

export const keysFor = (code: string): Keys => keyring.value[code] ?? { seats: [], opened: 0 };

export function remember(code: string, change: Partial<Keys> = {}): void {
  keyring.value = { ...keyring.value, [code]: { ...keysFor(code), opened: Date.now(), ...change } };
}

export function keepSeat(code: string, token: string): void {
  remember(code, { seats: [...new Set([...keysFor(code).seats, token])] });
}

export function dropToken(code: string, token: string): void {
  const { host, seats } = keysFor(code);
  remember(code, {
    host: host === token ? undefined : host,
    seats: seats.filter((held) => held !== token),
  });
}

export function forget(code: string): void {
  const { [code]: _, ...rest } = keyring.value;
  keyring.value = rest;
}
