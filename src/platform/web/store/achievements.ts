/** Named whole numbers, kept on a shelf. */
import type { History } from "../../../app/history.ts";
import type { Shelf } from "./shelf.ts";

export function shelvedAchievements(shelf: Shelf): Pick<History, "achievements" | "raise" | "add" | "claim"> {
  const set = (name: string, value: number): void =>
    shelf.put(`achievement ${name}`, { kind: "achievement", name, value });

  function valueOf(name: string): number | undefined {
    const item = shelf.items.get(`achievement ${name}`);
    return item?.kind === "achievement" ? item.value : undefined;
  }

  return {
    achievements(prefix): Map<string, number> {
      const found = [...shelf.items.values()].filter((item) => item.kind === "achievement");
      const names = found.map(({ name }) => name).filter((name) => name.startsWith(prefix));
      return new Map(names.sort().map((name) => [name, valueOf(name)!]));
    },
    raise: (name, value) => set(name, Math.max(value, valueOf(name) ?? value)),
    add: (name, amount) => set(name, (valueOf(name) ?? 0) + amount),
    claim(name, value): boolean {
      const isFree = valueOf(name) === undefined;
      if (isFree) set(name, value);
      return isFree;
    },
  };
}
