import createClient from "openapi-fetch";
import { isKnown, t, tCode } from "../lib/messages";
import type { paths } from "./schema";
import type { Refusal } from "./types";

const TIMEOUT = 20_000;
const RESEND_AFTER = 1500;
const LONGEST_RESEND_AFTER = 12_000;
/** Short, since a browser has only six connections to a server, and a dead one holds a place. */
const RESEND_TIMEOUT = 6000;

/** The server answered, and said no. The message is for a player to read. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    values: Refusal["values"],
    /** The milliseconds that the server asks to be left for. */
    readonly retryAfter = 1000 * Number(values?.seconds ?? 0),
  ) {
    super(isKnown(code) ? tCode(code, values) : t("refusal-unknown"));
  }
}

/** Whether the server has no time for newcomers: new tables, spectators and reviews. */
export const isBusy = (error: unknown): error is Refused =>
  error instanceof Refused && error.code === "server-busy";

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super(t("server-unreachable"));
  }
}

export const api = createClient<paths>({
  fetch: fetchWithin(TIMEOUT),
});

function fetchWithin(ms: number) {
  return (request: Request) => fetch(request, { signal: AbortSignal.timeout(ms) });
}

/** The body of a successful answer. Anything else is thrown, as Refused or Unreachable. */
export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return data as T;
  // An error with no code comes from a proxy in front of a server that is down.
  const refusal = error as Refusal | undefined;
  if (!refusal?.code) throw new Unreachable();
  const retryAfter = 1000 * Number(response.headers.get("retry-after")) || 0;
  throw new Refused(response.status, refusal.code, refusal.values, retryAfter);
}

/**
 * An id that makes a request safe to repeat: the server carries out each id only once.
 * It isn't from randomUUID, which browsers withhold over plain HTTP.
 */
export const attemptId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Sends a request that is safe to repeat until it is answered, or `stop` fires. A connection can
 * die without a word, so each try goes out without waiting for the last to fail. But silence may
 * mean a busy server, so it doubles the wait, and a 503 says how long to wait.
 */
export function untilAnswered<T>(
  send: (options: { fetch: ReturnType<typeof fetchWithin> }) => Parameters<typeof answer<T>>[0],
  stop: AbortSignal,
  onDelay: (refusal?: Refused) => void = () => {},
): Promise<T> {
  let timer: number | undefined;
  let settled = false;
  let silence = RESEND_AFTER;
  let giveUp = () => {};
  return new Promise<T>((resolve, reject) => {
    function attempt(timeout: number) {
      const sentAt = Date.now();
      resendIn(silence);
      silence = Math.min(2 * silence, LONGEST_RESEND_AFTER);
      answer(send({ fetch: fetchWithin(timeout) })).then(resolve, (error) => {
        if (settled) return;
        if (error instanceof Refused && error.status !== 503) return reject(error);
        if (error instanceof Refused) onDelay(error);
        else if (Date.now() - sentAt > RESEND_AFTER) return; // It met silence.
        silence = RESEND_AFTER;
        resendIn(Math.max(error.retryAfter ?? 0, RESEND_AFTER));
      });
    }
    function resendIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        onDelay();
        attempt(RESEND_TIMEOUT);
      }, ms);
    }
    attempt(TIMEOUT);
    giveUp = () => reject(new Unreachable());
    stop.addEventListener("abort", giveUp);
  }).finally(() => {
    settled = true;
    clearTimeout(timer);
    stop.removeEventListener("abort", giveUp);
  });
}

export const bearer = (token?: string | null) =>
  token ? { Authorization: `Bearer ${token}` } : undefined;

/** Milliseconds to wait before trying again, with jitter so that devices don't return as one. */
export const backoff = (failures: number): number =>
  Math.min(300 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const GIVE_UP_AFTER = 10_000;

/** `untilAnswered`, for as long as someone who has pressed a button will wait. */
export function insist<T>(send: Parameters<typeof untilAnswered<T>>[0]): Promise<T> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), GIVE_UP_AFTER);
  return new Promise((resolve, reject) => {
    untilAnswered(send, stop.signal, (refusal) => {
      if (!isBusy(refusal)) return;
      reject(refusal);
      stop.abort();
    }).then(resolve, reject);
  });
}
