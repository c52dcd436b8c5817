/** Giving a key to a control without leaving two controls on one key. */
import type { Control } from "../controls/controls.ts";
import type { Keys, Scheme } from "../controls/default_keys.ts";
import { isPadButton } from "../controls/key_labels.ts";
import type { KeyCode } from "../controls/keyboard.ts";

/** Keys, and as many buttons again. Adding one more takes the place of the last. */
const MOST_KEYS = 3;

/** The schemes that are in use together with `scheme`, itself among them. */
export function schemesBeside(scheme: Scheme): Scheme[] {
  const family = scheme.match(/^(.+)(Left|Right)$/)?.[1];
  return family ? [`${family}Left`, `${family}Right`] as Scheme[] : [scheme];
}

export interface KeyUse {
  readonly scheme: Scheme;
  readonly control: Control;
}

export interface Rebound {
  readonly keys: Keys;
  /** Who had the key, and whether they got the old one in exchange, lost it, or could not spare it. */
  readonly owner?: KeyUse & { readonly outcome: "swapped" | "taken" | "needed" };
}

function withCodes(keys: Keys, { scheme, control }: KeyUse, codes: readonly KeyCode[]): Keys {
  return { ...keys, [scheme]: { ...keys[scheme], [control]: codes } };
}

/** A key replaces the control's first key and a button its first button, unless it is `added`. `placeOf` says which key a binding means. */
export function rebind(
  keys: Keys,
  use: KeyUse,
  code: KeyCode,
  added: boolean,
  placeOf: (code: KeyCode) => KeyCode,
): Rebound {
  const isAlike = (other: KeyCode): boolean => isPadButton(other) === isPadButton(code);
  const isIt = (other: KeyCode): boolean => placeOf(other) === code;
  const codesOf = ({ scheme, control }: KeyUse): readonly KeyCode[] => keys[scheme][control] ?? [];
  const own = codesOf(use), alike = own.filter(isAlike);
  if (own.some(isIt)) {
    return {
      keys: added ? keys : withCodes(keys, use, [...own.filter(isIt), ...own.filter((other) => !isIt(other))]),
    };
  }

  const replaced = alike[added ? MOST_KEYS - 1 : 0];
  const codes = replaced
    ? own.with(own.indexOf(replaced), code)
    : [...alike, code, ...own.filter((other) => !isAlike(other))];
  const owner = schemesBeside(use.scheme)
    .flatMap((scheme) => (Object.keys(keys[scheme]) as Control[]).map((control) => ({ scheme, control })))
    .find((other) => codesOf(other).some(isIt));
  if (!owner) return { keys: withCodes(keys, use, codes) };

  const left = codesOf(owner).flatMap((other) => !isIt(other) ? [other] : replaced ? [replaced] : []);
  if (!isPadButton(code) && !left.some(isAlike)) return { keys, owner: { ...owner, outcome: "needed" } };
  return {
    keys: withCodes(withCodes(keys, use, codes), owner, left),
    owner: { ...owner, outcome: replaced ? "swapped" : "taken" },
  };
}

/** Takes away the last spare key, or with `pad` the last spare button. */
export function withoutSpare(keys: Keys, use: KeyUse, pad: boolean): Keys {
  const own = keys[use.scheme][use.control] ?? [],
    spare = own.filter((code) => isPadButton(code) === pad).slice(1).at(-1);
  return withCodes(keys, use, own.filter((code) => code !== spare));
}
