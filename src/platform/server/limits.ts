/** What a server puts up with. Each is a flag of `serve`, and is well above what real play needs. */

export const LIMIT_FLAGS = {
  "max-rooms": { value: "N", usual: 1000, help: "rooms on a server" },
  "max-connections": { value: "N", usual: 4000, help: "players and watchers on a server" },
  "max-members": { value: "N", usual: 32, help: "players and watchers in a room" },
  "max-bots": { value: "N", usual: 64, help: "bots that hosts have added, in all rooms together" },
  "max-rooms-each": { value: "N", usual: 20, help: "open rooms made from one address" },
  "max-connections-each": { value: "N", usual: 64, help: "players and watchers from one address" },
  "max-requests": { value: "N", usual: 1200, help: "requests a minute from one address" },
  "max-guesses": { value: "N", usual: 30, help: "wrong codes a minute from one address" },
  "max-message": { value: "BYTES", usual: 64 * 1024, help: "the size of a message or of a request's body" },
  "max-message-rate": { value: "N", usual: 100, help: "messages a second on a connection; each KiB counts as one" },
  "max-backlog": { value: "BYTES", usual: 16 * 1024 * 1024, help: "what may wait to be sent to a slow reader" },
} as const;

export type LimitName = keyof typeof LIMIT_FLAGS;
export type Limits = Readonly<Record<LimitName, number>>;

export function limitsWith(given: (name: LimitName) => number | undefined = () => undefined): Limits {
  const names = Object.keys(LIMIT_FLAGS) as LimitName[];
  return Object.fromEntries(names.map((name) => [name, given(name) ?? LIMIT_FLAGS[name].usual])) as Limits;
}
