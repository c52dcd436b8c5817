/** Valibot building blocks that refuse in this project's words: the field, then what is allowed. */
import * as v from "valibot";
import { BadInput, refusal, unknownName, wholeNumber } from "./bad_input.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

export function mustBe(what: string): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => refusal(what, issue.input);
}

/** A pipeline step from a function that refuses by throwing `BadInput`. */
export function reading<In, Out>(read: (input: In) => Out): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return read(dataset.value);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      addIssue({ message: error.message });
      return NEVER;
    }
  });
}

export function readBy<T>(read: (input: unknown) => T): Schema<T> {
  return v.pipe(v.unknown(), reading(read));
}

export function whole({ min, max }: { min: number; max: number }): Schema<number> {
  return readBy((value) => wholeNumber(value, min, max));
}

export const TEXT: Schema<string> = v.string(mustBe("text in quotes"));
export const SWITCH: Schema<boolean> = v.boolean(mustBe("true or false"));
export const OBJECT: Schema<Record<string, unknown>> = v.custom<Record<string, unknown>>(isObject, mustBe("an object"));

function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

export function listOf<T>(item: Schema<T>): Schema<T[]> {
  return v.array(item, mustBe("a list"));
}

/** An object of these fields alone. Unknown ones are reported first, as they explain a missing one. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries);
  // A missing field goes to its own schema as undefined, so that the refusal can say what belongs there.
  const blank = Object.fromEntries(known.map((name) => [name, undefined]));
  const filledIn = readBy((input): unknown => ({ ...blank, ...input as object }));
  const object = v.pipe(filledIn, v.object(entries) as Schema<unknown>);
  return v.lazy((input) => {
    if (!isObject(input)) return v.never(mustBe("an object"));
    const unknown = Object.keys(input).find((name) => !known.includes(name));
    return unknown === undefined ? object : v.never(unknownName("field", unknown, known));
  }) as Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

/** Checks `input`, naming the first fault by its path, which starts at `root`. */
export function check<T>(schema: Schema<T>, input: unknown, root = ""): T {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const steps = (issues[0].path ?? []).map(({ key }) => typeof key === "number" ? `[${key}]` : `.${key}`);
  const path = (root + steps.join("")).replace(/^\./, "");
  throw new BadInput(path ? `${path}: ${issues[0].message}` : issues[0].message);
}
