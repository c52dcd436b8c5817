import { COMMANDS } from "./commands.ts";
import { FLAGS } from "./flags.ts";

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length)) + 2;
  return rows.map(([left, right]) => `  ${left.padEnd(width)}${right}`).join("\n");
}

export function helpText(): string {
  const commands = Object.entries(COMMANDS).map(([name, { operands, help }]) => {
    return [["windfall", name, ...operands].filter((word) => word).join(" "), help] as const;
  });
  const flags = Object.entries(FLAGS).map(([name, flag]) => {
    return [`--${name} ${"value" in flag ? flag.value : ""}`, flag.help] as const;
  });
  return [
    "Windfall, a falling-block game.",
    `Usage:\n${table(commands)}`,
    `Flags:\n${table(flags)}`,
    "WINDFALL_WINDOW=dwm or glfw forces a window library.\nExit status: 0 for success, 1 for a failure, 2 for bad input.",
  ].join("\n\n");
}
