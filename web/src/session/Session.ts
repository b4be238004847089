import { computed, effect, signal, untracked } from "@preact/signals";
import { api, attemptId, bearer, Refused, sleep, untilAnswered } from "../api/client";
import type { Attempt, Presence, Table } from "../api/types";
import { t } from "../lib/messages";
import { report, toast } from "../ui/toast";
import { commands } from "./commands";
import { Feed } from "./Feed";
import { feedOnShow, hasActedSince, hasChoice, mayDraw, withoutHand } from "./hands";
import { dropToken, keysFor, remember, tokensToFollow } from "./keyring";

const RESEND_AFTER = 1500;

interface Pending {
  action: string;
  feed: Feed;
  /** The length of the history when it was chosen. */
  after: number;
}

/**
 * This device at a table. It has a feed for each seat that it holds, or else one as the host or
 * a spectator, and from them decides the one table that the screen may show.
 */
export class Session {
  readonly presence = signal<Presence | null>(null);
  /** Whether the server has said that there is no such table. */
  readonly missing = signal(false);
  readonly send = commands(this);

  private readonly feeds = signal<Feed[]>([]);
  /** On a shared device, the feed whose owner has lifted the curtain. */
  private readonly lifted = signal<Feed | null>(null);
  private readonly pending = signal<Pending | null>(null);
  private readonly ending = new AbortController();
  readonly ended = this.ending.signal;
  private latest: Table | null = null;
  private clockOffset = 0;

  /** One failure is usual when a phone wakes, and not worth a notice. */
  readonly offline = computed(() => this.feeds.value.some((feed) => feed.failures.value > 1));

  readonly waitingForRoom = computed(() => this.feeds.value.some((f) => f.waitingForRoom.value));

  /** The action that is on its way. The table may show that it landed before it is answered. */
  readonly sending = computed(() => {
    const pending = this.pending.value;
    const table = pending?.feed.table.value;
    return pending && table && !hasActedSince(table, pending.after) ? pending.action : null;
  });

  readonly seats = computed(() =>
    this.feeds.value.flatMap((feed) => feed.table.value?.you.seat ?? []),
  );

  /** The feed whose hand is on show. */
  private readonly onShow = computed(() => feedOnShow(this.feeds.value, this.lifted.value));

  readonly table = computed(() => {
    const tables = this.feeds.value.flatMap((feed) => feed.table.value ?? []);
    const newest = tables.sort((a, b) => b.version - a.version)[0] ?? this.latest;
    const table = this.onShow.value?.table.value ?? (newest && withoutHand(newest));
    const host = this.tv
      ? table?.phase === "lobby" && !!keysFor(this.code).host
      : tables.some(({ you }) => you.host);
    this.latest = table;
    return table && { ...table, you: { ...table.you, host } };
  });

  /** On a shared device, the seat that it should be passed to. */
  readonly curtain = computed(() => (this.onShow.value ? null : this.seatThat(hasChoice)));

  /** The seat on this device that has yet to draw. */
  readonly drawer = computed(() => this.seatThat(mayDraw));

  constructor(
    readonly code: string,
    private readonly tv: boolean,
  ) {
    const { ended } = this;
    const stops = [
      effect(() => {
        const tokens = tv ? [null] : tokensToFollow(keysFor(code));
        untracked(() => this.follow(tokens));
      }),
      // A seat's link may turn out to hold the host's token, which has no seat: file it as that.
      effect(() => {
        const { seats } = keysFor(code);
        const host = this.feeds.value.find(({ table }) => table.value?.you.seat === null)?.token;
        if (host && seats.includes(host)) {
          remember(code, { host, seats: seats.filter((token) => token !== host) });
        }
      }),
      // The curtain stays down until it is lifted again, even if the same seat is next.
      effect(() => {
        if (!this.onShow.value) this.lifted.value = null;
      }),
    ];
    const wake = () => {
      for (const feed of this.feeds.value) feed.sayLooking(!document.hidden);
      // Hide the hand when the screen locks, since someone else may unlock it.
      if (document.hidden) this.reveal(null);
      if (!document.hidden && !this.missing.value) for (const f of this.feeds.value) f.check();
    };
    document.addEventListener("visibilitychange", wake);
    void this.send.resume().catch(report);
    addEventListener("online", wake);
    ended.addEventListener("abort", () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      for (const stop of stops) stop();
      for (const feed of this.feeds.value) feed.sayLooking(false);
      this.follow([]);
    });
  }

  close(): void {
    this.ending.abort();
  }

  /** Lifts the curtain for a seat, or with null drops it. */
  reveal(seat: number | null): void {
    this.lifted.value = (seat !== null && this.feedOf(seat)) || null;
  }

  /** Sends a move until it is answered. It keeps its id, so the server applies it only once. */
  async act(action: string, seat = this.table.value?.you.seat ?? null): Promise<void> {
    const feed = seat === null ? undefined : this.feedOf(seat);
    const table = feed?.table.value;
    if (!feed || !table?.view) return;
    const pending = { action, feed, after: table.view.history.length };
    const attempt = { action, version: table.version, id: attemptId(), times_draw: true };
    this.pending.value = pending;
    try {
      await feed.move(attempt);
    } catch (error) {
      if (error instanceof Refused && error.status !== 503) throw error;
      await this.resend(attempt, feed, error instanceof Refused ? error : undefined);
    } finally {
      if (this.pending.value === pending) this.pending.value = null;
    }
  }

  tokenOf(seat: number): string | undefined {
    return this.feedOf(seat)?.token ?? undefined;
  }

  hostToken(): string | undefined {
    const hosting = this.feeds.value.find((feed) => feed.table.value?.you.host);
    return hosting?.token ?? keysFor(this.code).host ?? this.feeds.value[0]?.token ?? undefined;
  }

  isAway(number: number): boolean {
    const [seat, presence] = [this.table.value?.seats[number], this.presence.value];
    if (seat?.kind !== "person" || !presence || this.seats.value.includes(number)) return false;
    return !presence.present.includes(seat.id);
  }

  /** The server's time in seconds, since a phone's own clock may be minutes out. */
  now(): number {
    return Date.now() / 1000 + this.clockOffset;
  }

  /** By HTTP, once the socket has been lost or the server has said to wait. */
  private async resend(body: Attempt, feed: Feed, refusal?: Refused): Promise<void> {
    if (refusal) {
      toast(refusal.message);
      await sleep(refusal.retryAfter || RESEND_AFTER);
    }
    const request = { params: { path: { code: this.code } }, headers: bearer(feed.token), body };
    const answered = await untilAnswered(
      (options) => api.POST("/api/tables/{code}/actions", { ...request, ...options }),
      this.ended,
      (again) => (again ? toast(again.message) : feed.check()),
    );
    feed.accept(answered);
  }

  private seatThat(test: (table: Table | null) => boolean): number | null {
    return this.feeds.value.map((feed) => feed.table.value).find(test)?.you.seat ?? null;
  }

  private feedOf(seat: number): Feed | undefined {
    return this.feeds.value.find((feed) => feed.table.value?.you.seat === seat);
  }

  private follow(tokens: (string | null)[]): void {
    const old = this.feeds.value;
    if (tokens.length === old.length && old.every((feed, n) => feed.token === tokens[n])) return;
    for (const feed of old) if (!tokens.includes(feed.token)) feed.close();
    this.feeds.value = tokens.map(
      (token) => old.find((feed) => feed.token === token) ?? this.open(token),
    );
  }

  private open(token: string | null): Feed {
    return new Feed(this.code, token, !this.tv, {
      onPresence: (presence) => {
        this.clockOffset = presence.now - Date.now() / 1000;
        this.presence.value = presence;
      },
      onTokenLost: () => {
        if (token) dropToken(this.code, token);
        if (!this.tv) toast(t("seat-lost"));
      },
      onNoTable: () => {
        this.missing.value = true;
      },
    });
  }
}
