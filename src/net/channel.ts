/** Numbered messages that outlive a connection: each is kept until the other end has it, and sent again after a drop. */
import type { Wire } from "./wire.ts";

export interface ChannelState {
  readonly unconfirmed: { readonly body: string; readonly atMs: number }[];
  wire?: Wire;
  confirmed: number;
  got: number;
}

export interface Channel {
  readonly state: ChannelState;
  /** The last number received. */
  readonly got: number;
  /** When the oldest message that the other end has not confirmed was made. */
  readonly unconfirmedSinceMs: number;
  /** `body` is JSON, so that news for a whole room is encoded once. */
  send(body: string, nowMs: number): void;
  /** Each of these answers false if the number is one that an honest peer could not have sent. */
  receive(n: number): boolean;
  confirm(got: number): boolean;
  /** Sends all that is unconfirmed, and from then on whatever comes. */
  connect(wire: Wire): void;
  disconnect(): void;
}

export function createChannel(state: ChannelState = { unconfirmed: [], confirmed: 0, got: 0 }): Channel {
  const { unconfirmed } = state;

  function transmit(i: number): void {
    const { wire, confirmed, got } = state;
    wire?.send(`{"kind":"next","n":${confirmed + i + 1},"got":${got},"body":${unconfirmed[i].body}}`);
  }

  return {
    state,
    get got(): number {
      return state.got;
    },
    get unconfirmedSinceMs(): number {
      return unconfirmed[0]?.atMs ?? Infinity;
    },
    send: (body, atMs) => transmit(unconfirmed.push({ body, atMs }) - 1),
    receive(n): boolean {
      if (n !== state.got + 1) return false;
      state.got = n;
      return true;
    },
    confirm(n): boolean {
      if (n < state.confirmed || n > state.confirmed + unconfirmed.length) return false;
      unconfirmed.splice(0, n - state.confirmed);
      state.confirmed = n;
      return true;
    },
    connect(wire): void {
      state.wire = wire;
      unconfirmed.forEach((_, i) => transmit(i));
    },
    disconnect: () => state.wire = undefined,
  };
}
