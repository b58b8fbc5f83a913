import { entropyFor, witnessEntropy, witnessState } from "../fair/witness";
import { navigate, path } from "../lib/router";
import { createStore } from "../lib/store";
import type {
  Chat,
  Companion,
  ErrorMessage,
  Hint,
  Move,
  Phrase,
  Request,
  Said,
  ServerMessage,
  State,
} from "../protocol/types.gen";
import { t } from "../strings";
import { toast } from "../ui/toast";
import { LOST } from "./link";
import { attempt, explain, link } from "./session";

const CHAT_KEPT = 100;
const RETRY_MS = 2000;

type WithoutTable<R> = R extends { table: string } ? Omit<R, "table"> : never;
export type ChatLine = Chat & { number: number };

interface Following {
  state: State | null;
  /** The move on its way to the server. */
  pending: Move | null;
  hint: Hint | null;
  chat: ChatLine[];
  /** The number of the last line that was said before this visit, and is no news. */
  heard?: number;
  /** Set while a table is on its way from being made to its first deal. */
  dealing: boolean;
  /** The latest thing that the table has had to say about a seat. */
  news: Phrase | null;
  /** Why the table can no longer be followed. */
  gone: Phrase | ErrorMessage | null;
}

/** Follows one table through reconnections, until it is closed. */
export class Table {
  readonly store = createStore<Following>({
    state: null,
    pending: null,
    hint: null,
    chat: [],
    dealing: false,
    news: null,
    gone: null,
  });
  private readonly stops: (() => void)[];
  private closed = false;
  /** Whether the state came over the present socket. */
  private readonly current = createStore(false);
  private shared = { key: "", sent: Promise.resolve() };

  constructor(
    readonly code: string,
    private readonly watching: boolean,
    first?: State,
  ) {
    if (first) this.receive(first);
    this.stops = [
      link.listen((message) => this.receive(message)),
      link.status.subscribe(() => link.online || this.current.set(false)),
      link.whenOnline(() => this.current.get() || void this.follow()),
    ];
  }

  send(request: WithoutTable<Request>) {
    return attempt({ ...request, table: this.code });
  }

  /** Stops following. The seat is kept. */
  close(): void {
    const following = link.online && !this.closed && !this.store.get().gone;
    this.closed = true;
    for (const stop of this.stops) stop();
    if (following) link.ask({ type: "unfollow", table: this.code }).catch(() => {});
  }

  /** Gives the seat up, and reports whether that went through. */
  async leave(): Promise<boolean> {
    this.closed = Boolean(await this.send({ type: "leave" }));
    return this.closed;
  }

  /** Asks for a seat at a table that would not let us in. */
  async claimFromOutside(seat: number): Promise<void> {
    if (await this.send({ type: "claim", seat })) this.update({ gone: null });
  }

  async start(bots: string): Promise<void> {
    this.update({ dealing: true });
    await this.shared.sent;
    await this.send({ type: "start", bots });
    this.update({ dealing: false });
  }

  async askHint(): Promise<void> {
    const seq = this.store.get().state?.seq ?? 0;
    const hint = await attempt({ type: "hint", table: this.code, seq });
    if (hint?.seq === this.store.get().state?.seq) this.update({ hint });
  }

  /** Shows a move as pending at once, sends it once, and reports whether it was played. */
  async move(move: Move): Promise<boolean> {
    const { state, pending } = this.store.get();
    if (!state || pending) return false;
    this.update({ pending: move });
    try {
      if (!this.current.get()) await this.caughtUp();
      if (this.store.get().state?.seq !== state.seq) return false;
      await link.ask({ type: "move", table: this.code, seq: state.seq, move });
      return true;
    } catch (error) {
      if (error === LOST) return await this.arrived(state.seq);
      toast(explain(error));
      return false;
    } finally {
      if (this.store.get().pending === move) this.update({ pending: null });
    }
  }

  /** Only the table itself can say whether a move got through before the link failed. */
  private async arrived(seq: number): Promise<boolean> {
    await this.caughtUp();
    const moved = this.store.get().state?.seq !== seq;
    if (!moved) toast(t("link.move_lost"));
    return moved;
  }

  private caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.current.subscribe(() => {
        stop();
        resolve();
      });
    });
  }

  private async follow(watch = this.watching || this.store.get().state?.seat === null): Promise<void> {
    if (this.closed || this.store.get().gone || !link.online) return;
    try {
      await link.ask({ type: watch ? "watch" : "join", table: this.code });
    } catch (thrown) {
      const error = thrown as ErrorMessage;
      const passing = error.code === "unavailable" || (error.code === "rate_limited" && this.store.get().state);
      if (passing) setTimeout(() => this.current.get() || this.follow(watch), RETRY_MS);
      else if (!watch && (error.code === "table_full" || error.code === "not_allowed")) {
        if (error.key === "table.for_regulars") toast(explain(error));
        await this.follow(true);
      } else if (error !== LOST) this.update({ gone: error });
    }
  }

  private receive(message: ServerMessage): void {
    if (message.type === "people") this.silence(message.blocked);
    if (!("table" in message) || message.table !== this.code) return;
    const { state, chat } = this.store.get();
    if (message.type === "gone") this.update({ gone: message.reason });
    // A timeout has a notice of its own, which names the piece.
    if (message.type === "notice" && message.text.key !== "notice.timed_out") this.update({ news: message.text });
    if (message.type === "chat") {
      const number = message.said_at ?? (chat[chat.length - 1]?.number ?? 0) + 1;
      this.update({ chat: [...chat, { ...message, number }].slice(-CHAT_KEPT) });
    }
    if (message.type === "said") this.catchUpOn(message);
    if (message.type !== "state") return;
    // Without the chat that was missed, play still goes on.
    if (!this.current.get()) link.ask({ type: "said", table: this.code }).catch(() => {});
    witnessState(message);
    if (message.hand !== state?.hand) this.update({ news: null });
    this.update(message.seq === state?.seq ? { state: message } : { state: message, pending: null, hint: null });
    this.contribute(message);
    this.current.set(true);
  }

  private catchUpOn({ lines, unread }: Said): void {
    const { chat, heard } = this.store.get();
    const kept = lines.map((line) => ({ ...line, number: line.said_at ?? 0 }));
    const missed = kept.filter((line) => !chat.some(({ number }) => number === line.number));
    this.update({
      chat: [...missed, ...chat].sort((a, b) => a.number - b.number).slice(-CHAT_KEPT),
      heard: heard ?? missed[missed.length - (unread ? 2 : 1)]?.number ?? 0,
    });
  }

  private silence(blocked: Companion[]): void {
    const { chat } = this.store.get();
    const rest = chat.filter((line) => !blocked.some(({ player }) => player === line.player));
    if (rest.length < chat.length) this.update({ chat: rest });
  }

  private contribute(state: State): void {
    const { commitment, seat } = state;
    const key = `${commitment} ${seat}`;
    if (seat === null || key === this.shared.key) return;
    const value = entropyFor(commitment);
    const sent = link.ask({ type: "entropy", table: this.code, commitment, value }).then(
      () => witnessEntropy(state, value),
      (error: ErrorMessage) => {
        // The next state tries again, unless the hand is dealt already.
        if (error.code !== "stale" && this.shared.key === key) this.shared.key = "";
      },
    );
    this.shared = { key, sent };
  }

  private update(change: Partial<Following>): void {
    this.store.set({ ...this.store.get(), ...change });
  }
}

let handedOver: Table | undefined;

/** Follows a table that was just made, for its page to take over without missing a state. */
export function handOver(first: State): Table {
  handedOver = new Table(first.table, false, first);
  return handedOver;
}

/**
 * Stops following a table whose page has gone, unless that was for a replay: the next hand must not
 * be dealt without someone who is only looking at the last. If it is dealt, they are brought back.
 */
export function release(table: Table): void {
  const { state, gone } = table.store.get();
  const atReplay = () => path.get().startsWith("/replay/");
  if (!atReplay() || gone || !state?.result || state.seat === null) {
    table.close();
    return;
  }
  handedOver = table;
  const stops = [
    table.store.subscribe(() => table.store.get().state?.hand !== state.hand && navigate(`/t/${table.code}`)),
    path.subscribe(() => {
      if (atReplay()) return;
      for (const stop of stops) stop();
      if (path.get().toUpperCase() === `/T/${table.code}`) return;
      handedOver = undefined;
      table.close();
    }),
  ];
}

export function followTable(code: string, watching: boolean): Table {
  const ready = handedOver;
  handedOver = undefined;
  if (ready?.code === code) return ready;
  ready?.close();
  return new Table(code, watching);
}
