/** A mode's custom rules, on a page of their own, and the sets of them that have been saved under a name. */
import { changedOptions, type Options } from "../../modes/mode.ts";
import { variantOf } from "../history.ts";
import { fieldScreen } from "../menus/field_page.ts";
import type { Item } from "../menus/list_control.ts";
import { listScreen, type NotedItem } from "../menus/list_page.ts";
import { type Choosing, optionRow, optionsThatMatter } from "../menus/option_rows.ts";
import type { Screen, Shell } from "../screen.ts";
import { MOST_RULE_SETS, type NamedRules, readRuleSet, underRuleSet, writeRuleSet } from "../settings/rule_sets.ts";
import { LONGEST_NAME } from "../settings/settings.ts";

function savedSets({ settings }: Shell): NamedRules[] {
  return settings.rules.saved.map(readRuleSet);
}

function store(shell: Shell, sets: readonly NamedRules[]): void {
  shell.change("rules", { saved: sets.map(writeRuleSet) });
}

function changedRules({ mode, options }: Choosing): Options {
  const names = changedOptions(mode, options).filter((name) => mode.options[name].custom);
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}

function isInForce({ mode, options }: Choosing, { values }: NamedRules): boolean {
  return variantOf(mode, underRuleSet(mode, options, values)) === variantOf(mode, options);
}

function namePage(shell: Shell, choosing: Choosing): Screen {
  const others = (name: string): NamedRules[] => savedSets(shell).filter((set) => set.name !== name);
  let answer = "";
  return fieldScreen(shell, {
    wordsKey: "custom-name",
    first: "",
    longest: LONGEST_NAME,
    answer: () => answer,
    edited: () => answer = "",
    confirm(name): void {
      if (!name) return;
      if (others(name).length >= MOST_RULE_SETS) {
        answer = shell.say("custom-name.full", { most: String(MOST_RULE_SETS) });
        return;
      }
      store(shell, [...others(name), { name, values: changedRules(choosing) }]);
      shell.back();
    },
  });
}

function customRulesScreen(shell: Shell, choosing: Choosing): Screen {
  const { say } = shell, { mode } = choosing;
  const setRow = (set: NamedRules, id: string): NotedItem => ({
    id,
    label: set.name,
    value: isInForce(choosing, set) ? say("custom-in-force") : "",
    note: say("custom-saved"),
    doesKey: "does-use",
    choose: () => choosing.options = underRuleSet(mode, choosing.options, set.values),
  });

  function rows(): NotedItem[] {
    const sets = savedSets(shell), isChanged = Object.keys(changedRules(choosing)).length > 0;
    const save = { id: "save", label: say("custom-save"), note: say("custom-save.help") };
    return [
      { ...setRow({ name: say("custom-standard"), values: {} }, "standard"), note: say("custom-standard.help") },
      ...sets.map((set, i) => ({ ...setRow(set, `set ${set.name}`), erase: () => store(shell, sets.toSpliced(i, 1)) })),
      ...isChanged ? [{ ...save, choose: () => shell.open(namePage(shell, choosing)) }] : [],
      ...optionsThatMatter(choosing, true).map((name) => ({
        ...optionRow(say, choosing, name),
        note: say(`${mode.options[name].labelKey}.help`),
        doesKey: "does-done",
        choose: () => shell.back(),
      })),
    ];
  }

  return listScreen(shell, { title: say("custom-title", { mode: say(`mode-${mode.id}`) }), rows });
}

/** The one row that leads there, where the mode has any. It names the rules in force. */
export function customRulesRows(shell: Shell, choosing: Choosing): Item[] {
  if (optionsThatMatter(choosing, true).length === 0) return [];
  const count = Object.keys(changedRules(choosing)).length,
    set = savedSets(shell).find((set) => isInForce(choosing, set));
  return [{
    id: "custom",
    label: shell.say("custom-open"),
    value: count === 0 ? "" : set?.name ?? shell.say("custom-changed", { count: String(count) }),
    doesKey: "does-open",
    choose: () => shell.open(customRulesScreen(shell, choosing)),
  }];
}
