import { computed, effect, signal, untracked } from "@preact/signals";
import type { Presence, Table } from "../api/types";
import { toast } from "../ui/toast";
import { commands, sendAction } from "./commands";
import { Feed } from "./Feed";
import { dropToken, keysFor } from "./keyring";

const SEAT_LOST = "This device no longer has that seat: it was reissued, or given up.";

/**
 * This device at a table. It has a feed for each seat that it holds, or else one as the host or
 * a spectator, and from them decides the one table that the screen may show.
 */
export class Session {
  readonly presence = signal<Presence | null>(null);
  /** Why there is no table. */
  readonly refusal = signal<string | null>(null);
  /** The action that waits for the server's answer. */
  readonly sending = signal<string | null>(null);
  readonly send = commands(this);

  private readonly feeds = signal<Feed[]>([]);
  /** On a shared device, the feed whose owner has lifted the curtain. */
  private readonly lifted = signal<Feed | null>(null);
  private readonly ending = new AbortController();
  private latest: Table | null = null;
  private clockOffset = 0;

  /** One failure is usual when a phone wakes, and not worth a notice. */
  readonly offline = computed(() => this.feeds.value.some((feed) => feed.failures.value > 1));

  readonly seats = computed(() =>
    this.feeds.value.flatMap((feed) => feed.table.value?.you.seat ?? []),
  );

  /** The feed whose hand is on show. */
  private readonly front = computed(() => {
    const feeds = this.feeds.value;
    if (feeds.length === 1) return feeds[0];
    return feeds.find((feed) => feed === this.lifted.value && hasMove(feed));
  });

  readonly table = computed(() => {
    const tables = this.feeds.value.flatMap((feed) => feed.table.value ?? []);
    const newest = tables.sort((a, b) => b.version - a.version)[0] ?? this.latest;
    const table = this.front.value?.table.value ?? (newest && withoutHand(newest));
    const host = this.tv
      ? table?.phase === "lobby" && !!keysFor(this.code).host
      : tables.some(({ you }) => you.host);
    this.latest = table;
    return table && { ...table, you: { ...table.you, host } };
  });

  /** On a shared device, the seat that it should be passed to. */
  readonly curtain = computed(() => {
    if (this.front.value) return null;
    const waiting = this.feeds.value.filter(hasMove).flatMap((feed) => feed.table.value ?? []);
    const playing = waiting.filter(({ seats, you }) => !seats[you.seat ?? -1]?.bot);
    const first = playing.find(({ view }) => view?.legal.some((action) => action !== "draw"));
    return (first ?? playing[0])?.you.seat ?? null;
  });

  constructor(
    readonly code: string,
    private readonly tv: boolean,
  ) {
    const { signal: ended } = this.ending;
    const stops = [
      effect(() => {
        const { host, seats } = keysFor(code);
        const tokens = tv ? [null] : seats.length ? seats : [host ?? null];
        untracked(() => this.follow(tokens));
      }),
      // The curtain stays down until it is lifted again, even if the same seat is next.
      effect(() => {
        if (!this.front.value) this.lifted.value = null;
      }),
    ];
    const wake = () => {
      if (!document.hidden && !this.refusal.value) for (const f of this.feeds.value) f.check();
    };
    document.addEventListener("visibilitychange", wake, { signal: ended });
    addEventListener("online", wake, { signal: ended });
    ended.addEventListener("abort", () => {
      for (const stop of stops) stop();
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

  async act(action: string): Promise<void> {
    const feed = this.front.value;
    const version = feed?.table.value?.version;
    if (!feed?.token || !version) return;
    this.sending.value = action;
    try {
      feed.accept(await sendAction(this.code, feed.token, action, version, this.ending.signal));
    } finally {
      this.sending.value = null;
    }
  }

  tokenOf(seat: number): string | undefined {
    return this.feedOf(seat)?.token ?? undefined;
  }

  /** The token of whoever is holding the device. */
  ownToken(): string | undefined {
    return (this.front.value ?? this.feeds.value[0])?.token ?? undefined;
  }

  hostToken(): string | undefined {
    const hosting = this.feeds.value.find((feed) => feed.table.value?.you.host);
    return hosting?.token ?? keysFor(this.code).host ?? this.ownToken();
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
    return new Feed(this.code, token, {
      onPresence: (presence) => {
        this.clockOffset = presence.now - Date.now() / 1000;
        this.presence.value = presence;
      },
      onTokenLost: () => {
        if (token) dropToken(this.code, token);
        toast(SEAT_LOST);
      },
      onNoTable: (reason) => {
        this.refusal.value = reason;
      },
    });
  }
}

const hasMove = (feed: Feed): boolean => !!feed.table.value?.view?.legal.length;

const withoutHand = (table: Table): Table => ({
  ...table,
  you: { ...table.you, seat: null, dead: [] },
  view: table.view && { ...table.view, seat: null, hand: [], legal: [] },
});
