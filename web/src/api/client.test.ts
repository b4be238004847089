import { afterEach, expect, test, vi } from "vitest";
import { answer, insist, Refused, Unreachable, untilAnswered } from "./client";

const failure = (error: unknown, status = 422): Promise<Error> =>
  answer<never>(Promise.resolve({ error, response: new Response(null, { status }) })).catch(
    (thrown) => thrown,
  );

test("a refusal is worded from its code and values, never from its detail", async () => {
  const detail = "Never shown";
  const known = await failure({ code: "card-not-held", values: { card: "TH" }, detail });
  expect(known).toBeInstanceOf(Refused);
  expect(known.message).toBe("You don't hold 10 of hearts");
  const unknown = await failure({ code: "from-a-newer-server", values: {}, detail });
  expect(unknown.message).toMatch(/^That can't be done/);
});

test("a proxy's error page is no answer", async () => {
  expect(await failure("<h1>Bad Gateway</h1>", 502)).toBeInstanceOf(Unreachable);
});

afterEach(() => void vi.useRealTimers());

/** Refuses the first request with a 503 and a wait of 7 s, and answers the next. */
function refusingOnce(code: string) {
  vi.useFakeTimers();
  const response = new Response(null, { status: 503, headers: { "Retry-After": "7" } });
  return vi
    .fn()
    .mockResolvedValueOnce({ error: { code, values: {} }, response })
    .mockResolvedValue({ data: "done", response: new Response() });
}

test("a request is sent again when Retry-After says, and no sooner", async () => {
  const send = refusingOnce("server-behind");
  const answered = untilAnswered(send, new AbortController().signal);
  await vi.advanceTimersByTimeAsync(6999);
  expect(send).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await answered).toBe("done");
  expect(send).toHaveBeenCalledTimes(2);
});

test("whoever pressed a button is told at once that the server is busy", async () => {
  const send = refusingOnce("server-busy");
  await expect(insist(send)).rejects.toThrow(/^The server is very busy/);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(send).toHaveBeenCalledTimes(1);
});

test("silence is met with fewer and fewer tries, and a failure with a steady few", async () => {
  vi.useFakeTimers();
  const [silent, failing] = [vi.fn(() => new Promise<never>(() => {})), vi.fn()];
  failing.mockRejectedValue(new TypeError());
  for (const send of [silent, failing]) void untilAnswered(send, new AbortController().signal);
  await vi.advanceTimersByTimeAsync(23_000);
  expect(silent).toHaveBeenCalledTimes(5);
  expect(failing).toHaveBeenCalledTimes(16);
});
