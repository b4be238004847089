import { server } from "../api/server";
import { keepSeat } from "./keyring";

const ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** The address that works from another device, even when this page was opened as localhost. */
export function sharedLink(path: string): string {
  const shared = ON_THIS_COMPUTER.includes(location.hostname) && server.value?.address;
  return new URL(path, shared || location.origin).href;
}

export const tableLink = (code: string): string => sharedLink(`/t/${code}`);

/** The token goes in the fragment, which browsers send to no server and no log. */
export const seatLink = (code: string, token: string): string => `${tableLink(code)}#seat=${token}`;

export function takeSeatFromLink(code: string): void {
  const token = /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
  if (!token) return;
  keepSeat(code, token);
  history.replaceState(null, "", location.pathname);
}
