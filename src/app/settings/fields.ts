/** Each setting's range and meaning. The settings screen and the settings file both follow from this. */
import type { ChoiceOption, NumberOption, OptionValue } from "../../modes/mode.ts";
import { HANDLING_RANGES } from "../../sim/handling.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export type Field = (Omit<NumberOption, "default"> | Omit<ChoiceOption, "default">) & {
  readonly help: string;
  /** What the screen offers, where that is not every value in the range. Empty keeps it off the screen. */
  readonly steps?: readonly OptionValue[];
  /** A word that is allowed in place of a number. */
  readonly word?: string;
  readonly unit?: string;
};

export type FieldSection = "sound" | "window" | "look" | "handling";

function toggle(label: string, help: string): Field {
  return { label, help, choices: [false, true] };
}

function volume(label: string): Field {
  const steps = Array.from({ length: 11 }, (_, i) => i * 10);
  return { label, help: `How loud the ${label.toLowerCase()} should be.`, min: 0, max: 100, steps, unit: "%" };
}

function side(label: string): Field {
  return {
    label,
    help: `The window's last ${label.toLowerCase()}; 0 lets the game choose.`,
    min: 0,
    max: 8192,
    steps: [],
  };
}

/** Thirds of a 60 Hz frame, which is how players of other games know these times. */
function msSteps(most: number): number[] {
  return Array.from({ length: Math.round(most * 0.18) + 1 }, (_, i) => Math.round(i / 0.18));
}

export const FIELDS: { readonly [S in FieldSection]: Readonly<Record<keyof Settings[S], Field>> } = {
  sound: {
    music: volume("Music"),
    effects: volume("Effects"),
    muted: toggle("Mute", "Silences everything."),
  },
  window: {
    fullScreen: toggle("Full screen", "Fills the main monitor."),
    vsync: toggle("Vsync", "Waits for the monitor: no tearing, but keys show a little later."),
    width: side("Width"),
    height: side("Height"),
  },
  look: {
    landingOutline: toggle("Landing outline", "Shows where the piece would land."),
    smoothLighting: toggle("Smooth 3D lighting", "Lights bricks by averaged vertex normals, not face normals."),
    hollowBricks: toggle("Hollow bricks", "Draws 3D bricks as wire cages that can be seen through."),
    patterns: toggle("Patterns on pieces", "Marks each shape, for when colours are hard to tell apart."),
    reducedMotion: toggle("Reduced motion", "No flying juice, sliding, turning or swinging."),
  },
  handling: {
    das: {
      label: "DAS",
      help: "How long a direction is held before it repeats.",
      ...HANDLING_RANGES.das,
      steps: msSteps(400),
      unit: " ms",
    },
    arr: {
      label: "ARR",
      help: "The time between repeats; 0 goes to the wall.",
      ...HANDLING_RANGES.arr,
      steps: msSteps(100),
      unit: " ms",
    },
    softFactor: {
      label: "Soft drop",
      help: "Modern rules: how many times faster a held soft drop falls.",
      ...HANDLING_RANGES.softFactor,
      word: "instant",
      steps: [2, 5, 6, 10, 15, 20, 30, 40, "instant"],
      unit: "×",
    },
    dasCut: {
      label: "DAS cut",
      help: "Modern rules: repeats stop for this long after a turn or a new piece.",
      ...HANDLING_RANGES.dasCut,
      steps: msSteps(200),
      unit: " ms",
    },
    initialTurn: toggle("Held turn", "Modern rules: a turn key that is down turns the next piece too."),
    initialHold: toggle("Held hold", "Modern rules: the hold key, if down, holds the next piece too."),
    softGuard: toggle("Soft drop guard", "Modern rules: soft drop must be pressed again for each piece."),
    hardGuard: {
      label: "Hard drop guard",
      help: "Modern rules: hard drop is ignored for this long after a piece locks by itself.",
      ...HANDLING_RANGES.hardGuard,
      steps: [0, 50, 100, 150, 200, 300],
      unit: " ms",
    },
  },
};

export function fieldsOf(section: FieldSection): [name: string, field: Field][] {
  return Object.entries(FIELDS[section]);
}

export function valueOf(section: FieldSection, name: string, settings = DEFAULT_SETTINGS): OptionValue {
  return (settings[section] as Record<string, OptionValue>)[name];
}
