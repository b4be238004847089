import { signal } from "@preact/signals";
import { backoff, isBusy, Refused, Unreachable } from "../api/client";
import { fetchTable } from "../api/server";
import type { Attempt, Presence, Refusal, Table } from "../api/types";
import { type Changes, withChanges } from "./changes";

const PING_EVERY = 20_000;
const PING_TIMEOUT = 3000;
const CONNECT_TIMEOUT = 4000;
const MOVE_IS_LATE = 1500;
const QUEUED_MOVE_IS_LATE = 5000;
const UNKNOWN_TOKEN = 4401;
const NO_TABLE = 4404;
const UNAVAILABLE = 4503;

type Answer = { done: string[] } | (Refusal & { refused: string; status: number });
type Message = Table | Changes | Presence | Answer | (Changes & { done: string[] });

interface Listener {
  onPresence: (presence: Presence) => void;
  onTokenLost: () => void;
  onNoTable: () => void;
}

/** A table as one token sees it, kept up to date by a socket that comes back by itself. */
export class Feed {
  readonly table = signal<Table | null>(null);
  readonly failures = signal(0);
  /** A busy server has turned this spectator away. */
  readonly waitingForRoom = signal(false);
  private socket?: WebSocket;
  /** The move that a busy server has said is waiting its turn. */
  private queued?: string;
  private asking?: Promise<unknown>;
  private timer?: number;
  private checking = false;
  /** The table as this socket has sent it. An answer by HTTP may have put `table` ahead. */
  private sent?: Table;
  private readonly moves = new Map<string, (failure?: Error) => void>();

  constructor(
    private readonly code: string,
    readonly token: string | null,
    private readonly wantsSeat: boolean,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  /** Tables arrive by socket and in answers, in no fixed order. Older versions are dropped. */
  accept(table: Table): void {
    if (table.version > (this.table.peek()?.version ?? 0)) this.table.value = table;
  }

  /** Sends a move over the socket. Throws Refused, or Unreachable if the socket is lost first. */
  move(attempt: Attempt): Promise<void> {
    let timer: number | undefined;
    const checkIn = (ms: number) => {
      timer = setTimeout(() => {
        checkIn(2 * ms);
        if (this.queued !== attempt.id || ms > QUEUED_MOVE_IS_LATE) this.check();
      }, ms);
    };
    return new Promise<void>((resolve, reject) => {
      if (!this.sent || this.socket?.readyState !== WebSocket.OPEN) throw new Unreachable();
      this.moves.set(attempt.id, (failure) => (failure ? reject(failure) : resolve()));
      this.socket.send(JSON.stringify(attempt));
      checkIn(MOVE_IS_LATE);
    }).finally(() => {
      clearTimeout(timer);
      this.moves.delete(attempt.id);
    });
  }

  /** Pings the server, and reconnects if no answer comes: after a sleep, a dead socket looks open. */
  check(): void {
    if (this.checking) return;
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send("{}");
      this.after(PING_TIMEOUT, () => this.retry());
      this.checking = true;
    } else if (this.socket?.readyState !== WebSocket.CONNECTING) {
      this.connect();
    }
  }

  /** The server sends no notification to a seat that is looking. */
  sayLooking(looking: boolean): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ looking }));
  }

  close(): void {
    clearTimeout(this.timer);
    this.sent = this.asking = undefined;
    for (const settle of this.moves.values()) settle(new Unreachable());
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private connect(): void {
    this.close();
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.code}/live`);
    this.socket = socket;
    // A slow network gets longer each time, so that it does connect in the end.
    const timeout = Math.min(CONNECT_TIMEOUT * (1 + this.failures.peek() / 2), PING_EVERY);
    this.after(timeout, () => this.retry());
    const hello = { token: this.token, presence: true, changes: true, wants_seat: this.wantsSeat };
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, looking: !document.hidden }));
    socket.onmessage = ({ data }) => {
      this.failures.value = 0;
      this.waitingForRoom.value = false;
      this.after(PING_EVERY, () => this.check());
      const message: Message | { queued: string } = JSON.parse(data);
      if ("queued" in message) this.queued = message.queued;
      else this.hear(message);
    };
    socket.onclose = ({ code }) => {
      this.close();
      if (code === UNKNOWN_TOKEN) this.listener.onTokenLost();
      else if (code === NO_TABLE) this.listener.onNoTable();
      else if (code === UNAVAILABLE && !this.token) void this.askForRoom();
      else this.retry();
    };
  }

  private hear(message: Message): void {
    if ("present" in message) {
      this.listener.onPresence(message);
    } else if ("refused" in message) {
      this.moves.get(message.refused)?.(new Refused(message.status, message.code, message.values));
    } else if ("version" in message) {
      this.show(message);
    } else if ("since" in message) {
      // After a gap, a new socket starts with the whole table.
      if (this.sent?.version === message.since) this.show(withChanges(this.sent, message));
      else this.retry();
    }
    if ("done" in message) for (const id of message.done) this.moves.get(id)?.();
  }

  private show(table: Table): void {
    const first = !this.sent;
    this.sent = table;
    // The first table is believed whatever its version, in case a backup has been restored.
    if (first) this.table.value = table;
    else this.accept(table);
  }

  /** A closed socket carries no Retry-After, so this asks by HTTP until there is room. */
  private async askForRoom(): Promise<void> {
    const asking = fetchTable(this.code).catch((error) => error);
    this.asking = asking;
    const outcome = await asking;
    if (this.asking !== asking) return;
    this.waitingForRoom.value = isBusy(outcome);
    if (isBusy(outcome)) this.after(outcome.retryAfter, () => this.askForRoom());
    else this.retry();
  }

  private retry(): void {
    this.close();
    this.after(backoff(this.failures.value++), () => this.connect());
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.checking = false;
    this.timer = setTimeout(then, ms);
  }
}
