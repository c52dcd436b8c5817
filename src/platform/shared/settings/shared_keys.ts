/** Refusing a key that a settings file gives to two controls in one game. */
import type { Scheme } from "../../../app/controls/default_keys.ts";
import { DEFAULT_KEYS } from "../../../app/controls/default_keys.ts";
import { schemesBeside } from "../../../app/settings/rebind.ts";

type EditableKeys = Record<Scheme, Record<string, readonly string[]>>;
type Complain = (place: string, fault: string) => void;

/** A file can be older than these controls, and have given their default keys to others. */
const GIVES_WAY = ["inside"];

function refuseAmong(keys: EditableKeys, schemes: readonly Scheme[], complain: Complain): void {
  // "A" and "KeyA" are one key on most keyboards. The commands come as letters, and the game sets places beside them.
  const keyOf = (code: string): string => code.length === 1 && schemes[0] !== "general" ? `Key${code}` : code;
  const controls = schemes.flatMap((scheme) =>
    Object.entries(keys[scheme]).map(([name, codes]) => {
      const usual = (DEFAULT_KEYS as EditableKeys)[scheme][name];
      return { scheme, name, codes, usual, place: `keys.${scheme}.${name}` };
    })
  );
  for (
    const newcomer of controls.filter(({ name, codes, usual }) => GIVES_WAY.includes(name) && `${codes}` === `${usual}`)
  ) {
    const isTaken = (code: string): boolean =>
      controls.some((other) => other !== newcomer && other.codes.includes(code));
    keys[newcomer.scheme][newcomer.name] = newcomer.codes = newcomer.codes.filter((code) => !isTaken(code));
  }
  // Whoever has a key by default claims it first, so that the line refused is the one that was edited.
  const owners = new Map<string, string>();
  for (const { codes, usual, place } of controls) {
    for (const code of codes) if (usual.includes(code)) owners.set(keyOf(code), place);
  }
  const isFree = (code: string, place: string): boolean => (owners.get(keyOf(code)) ?? place) === place;
  const refused = controls.filter(({ codes, place }) => {
    const taken = codes.find((code) => !isFree(code, place));
    if (taken) complain(place, `${taken} is already the key for ${owners.get(keyOf(taken))}`);
    else for (const code of codes) owners.set(keyOf(code), place);
    return taken;
  });
  for (const { scheme, name, usual, place } of refused) {
    keys[scheme][name] = usual.filter((code) => isFree(code, place));
  }
}

/** A refused control goes back to those of its default keys that are free. */
export function refuseSharedKeys(keys: EditableKeys, complain: Complain): void {
  for (const scheme of Object.keys(keys) as Scheme[]) {
    const schemes = schemesBeside(scheme);
    if (schemes[0] === scheme) refuseAmong(keys, schemes, complain);
  }
}
