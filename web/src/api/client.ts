import createClient from "openapi-fetch";
import type { paths } from "./schema";

const PATIENCE = 20_000;

/** The server answered, and said no. The message is for a player to read. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("The server can't be reached. Check your connection, and try again.");
  }
}

export const api = createClient<paths>({
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE) }),
});

/** The body of a successful answer. Anything else is thrown, as Refused or Unreachable. */
export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return data as T;
  // An error with no detail comes from a proxy in front of a server that is down.
  const detail = (error as { detail?: string } | undefined)?.detail;
  throw detail ? new Refused(response.status, detail) : new Unreachable();
}

export const bearer = (token?: string | null) =>
  token ? { Authorization: `Bearer ${token}` } : undefined;

/** Milliseconds to wait before trying again, with jitter so that devices don't return as one. */
export const backoff = (failures: number): number =>
  Math.min(300 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
