/**
 * V8 compiles a function when it is first called, which is too late for the cache of compiled code that Deno keeps.
 * It compiles at once only a function in brackets.
 */
import { parseAst } from "rolldown/parseAst";

/** The same module, with its outermost functions in brackets. They come first, as declarations are hoisted. */
export function withEagerFunctions(code: string): string {
  let functions = "", rest = "";
  for (const statement of parseAst(code).body) {
    const { start, end } = statement, id = statement.type === "FunctionDeclaration" && statement.id;
    if (id) functions += `var ${id.name} = (${code.slice(start, id.start)}${code.slice(id.end, end)});\n`;
    else rest += `${code.slice(start, end)}\n`;
  }
  return functions + rest;
}
