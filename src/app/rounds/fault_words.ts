/** A finesse fault in words. */
import type { Keystroke } from "../../bots/driving/finesse.ts";
import type { Fault } from "../../match/faults.ts";
import type { Say } from "../../text/say.ts";
import type { FaultShow } from "../../view/screens/fault.ts";
import { controlName } from "../controls/help.ts";

/** A run of one key takes one label. */
function labelsOf(say: Say, keys: readonly Keystroke[]): string[] {
  const runs: { key: string; times: number }[] = [];
  for (const { action, held } of keys) {
    const name = controlName(say, action, false), key = held ? say("fault-key.held", { key: name }) : name;
    if (runs.at(-1)?.key === key) runs.at(-1)!.times++;
    else runs.push({ key, times: 1 });
  }
  return runs.map(({ key, times }) => times > 1 ? say("fault-key", { key, times: String(times) }) : key);
}

export function faultShow(say: Say, title: string, { presses, pressed, shortest }: Fault): FaultShow {
  const drop = controlName(say, "hard", false);
  return {
    title,
    pressed: {
      heading: say("fault-pressed", { keys: String(presses) }),
      keys: [...labelsOf(say, pressed), ...presses > pressed.length ? ["…"] : []],
    },
    shortest: {
      heading: say("fault-shortest", { keys: String(shortest.length) }),
      keys: shortest.length > 0 ? labelsOf(say, shortest) : [say("fault-key.none", { drop })],
    },
  };
}
