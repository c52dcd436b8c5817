/** What a client can ask of a server outside a room, and how each is put in HTTP. */
import type { Leaderboard } from "./leaderboard.ts";
import type { GameChoice } from "./lobby.ts";

export interface NewRoom extends GameChoice {
  /** It is listed for anyone to join. */
  readonly public?: boolean;
}

export type ServerRequest =
  | { readonly kind: "createRoom"; readonly room: NewRoom }
  | { readonly kind: "findRoom"; readonly code: string }
  | { readonly kind: "rooms" }
  | { readonly kind: "scores"; readonly board: Leaderboard; readonly bots: boolean; readonly page: number }
  | { readonly kind: "game"; readonly id: string }
  | { readonly kind: "standing"; readonly board: Leaderboard }
  | { readonly kind: "run"; readonly mode: string; readonly name: string }
  | { readonly kind: "queue"; readonly rules: string; readonly name: string }
  | { readonly kind: "leaveQueue"; readonly rules: string }
  | { readonly kind: "newCode" }
  | { readonly kind: "useCode"; readonly code: string }
  | { readonly kind: "deleteMe" };

export interface HttpCall {
  readonly method: "GET" | "POST" | "DELETE";
  readonly path: string;
  readonly body?: object;
  /** It goes with the player's secret. */
  readonly isOwn?: boolean;
}

function query(fields: Record<string, string | number | boolean | undefined>): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => value ? [[name, String(value)]] : []));
}

export function callFor(request: ServerRequest): HttpCall {
  switch (request.kind) {
    case "createRoom": {
      // A server from before public rooms refuses the field, even if it is false.
      const { mode, options, seats, public: isPublic } = request.room;
      return { method: "POST", path: "/api/rooms", body: { mode, options, seats, public: isPublic || undefined } };
    }
    case "findRoom":
      return { method: "GET", path: `/api/rooms/${request.code}` };
    case "rooms":
      return { method: "GET", path: "/api/rooms" };
    case "scores": {
      const { board, bots, page } = request;
      return { method: "GET", path: `/api/scores?${query({ ...board, bots, page })}` };
    }
    case "game":
      return { method: "GET", path: `/api/games/${request.id}` };
    case "standing":
      return { method: "GET", path: `/api/me?${query({ ...request.board })}`, isOwn: true };
    case "run":
      return { method: "POST", path: "/api/runs", body: { mode: request.mode, name: request.name }, isOwn: true };
    case "queue":
      return { method: "POST", path: "/api/queue", body: { rules: request.rules, name: request.name }, isOwn: true };
    case "leaveQueue":
      return { method: "DELETE", path: `/api/queue?${query({ rules: request.rules })}`, isOwn: true };
    case "newCode":
      return { method: "POST", path: "/api/me/codes", body: {}, isOwn: true };
    case "useCode":
      return { method: "POST", path: "/api/me/join", body: { code: request.code }, isOwn: true };
    case "deleteMe":
      return { method: "DELETE", path: "/api/me", isOwn: true };
  }
}
