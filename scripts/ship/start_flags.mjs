/**
 * The flags of `deno task start`, so that the installed command and the binary get the same permissions.
 * @param {{ tasks: { start: string } }} config The contents of deno.json.
 * @returns {string[]}
 */
export function startFlags(config) {
  return config.tasks.start.split(" ").filter((word) => word.startsWith("--"));
}
