/** The language as a setting: reading a choice, and waiting for its catalogue. */
import { findName } from "../../record/bad_input.ts";
import { LANGUAGE_CHOICES, type LanguageChoice, languageOf } from "../../text/languages.ts";
import type { Host } from "../host.ts";

/** A promise wakes no loop, so the app looks this often while a catalogue is on its way. */
const LOOK_AGAIN_MS = 4;

/** A fuller tag, such as "pt-BR", stands for its language. */
export function readLanguage(value: unknown): LanguageChoice {
  return (typeof value === "string" && languageOf(value)) || findName("language", value, LANGUAGE_CHOICES);
}

export interface LanguageChange {
  start(choice: LanguageChoice): void;
  /** What has come of a change since this was last asked. */
  outcome(): "changed" | "failed" | undefined;
  wakeMs(nowMs: number): number;
}

export function createLanguageChange(host: Host): LanguageChange {
  let loading = 0, outcome: ReturnType<LanguageChange["outcome"]>;
  return {
    start(choice): void {
      loading++;
      host.setLanguage(choice).then(() => outcome = "changed", () => outcome = "failed").finally(() => loading--);
    },
    outcome(): typeof outcome {
      const last = outcome;
      outcome = undefined;
      return last;
    },
    wakeMs: (nowMs) => loading > 0 || outcome ? nowMs + LOOK_AGAIN_MS : Infinity,
  };
}
