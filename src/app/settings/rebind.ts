/** Giving a key to a control without leaving two controls on one key. */
import { type Bindings, type Control, controlOf, type Keys, type Scheme } from "../controls/bindings.ts";
import { isPadButton } from "../controls/key_labels.ts";
import type { KeyCode } from "../host.ts";

export const SCHEME_TITLES: Readonly<Record<Scheme, string>> = {
  flat: "Fruit, Classic",
  modern: "Modern",
  solid: "3D",
  flatLeft: "Versus: left",
  flatRight: "Versus: right",
  modernLeft: "Modern versus: left",
  modernRight: "Modern versus: right",
  solidLeft: "3D versus: left",
  solidRight: "3D versus: right",
  general: "Everywhere",
};

/** The schemes that are in use together with `scheme`, itself among them. */
export function schemesBeside(scheme: Scheme): Scheme[] {
  const family = scheme.match(/^(.+)(Left|Right)$/)?.[1];
  return family ? [`${family}Left`, `${family}Right`] as Scheme[] : [scheme];
}

export interface Rebound {
  readonly keys: Keys;
  /** Who had the key, and has been given the old one in exchange. */
  readonly swapped?: { readonly scheme: Scheme; readonly control: Control };
}

/** A key replaces the control's keys and a button its buttons. `placeOf` says which key a binding means. */
export function rebind(
  keys: Keys,
  scheme: Scheme,
  control: Control,
  code: KeyCode,
  placeOf: (code: KeyCode) => KeyCode,
): Rebound {
  const sameDevice = (other: KeyCode): boolean => isPadButton(other) === isPadButton(code);
  const old = keys[scheme][control] ?? [];
  const next: Record<Scheme, Bindings> = { ...keys };
  let swapped: Rebound["swapped"];
  for (const other of schemesBeside(scheme)) {
    const had = Object.values(keys[other]).flat().find((bound) => placeOf(bound) === code);
    const owner = had && controlOf(keys[other], had);
    if (!owner || (other === scheme && owner === control)) continue;
    const exchanged = keys[other][owner]!.flatMap((bound) =>
      bound === had ? old.filter(sameDevice).slice(0, 1) : [bound]
    );
    next[other] = { ...keys[other], [owner]: exchanged };
    swapped = { scheme: other, control: owner };
  }
  next[scheme] = { ...next[scheme], [control]: [code, ...old.filter((other) => !sameDevice(other))] };
  return { keys: next, swapped };
}
