/** Reads the tree of files that `deno compile` prints. */

/** Paths from the binary's root. A folder that is embedded whole ends in "/*". */
export function embeddedFiles(printed: string): string[] {
  const folders: string[] = [], files: string[] = [];
  for (const [, indent, fork, name] of printed.matchAll(/^([│ ]*)[├└]─([─┬]) (.+) \([^(]+\)$/gm)) {
    folders.length = indent.length / 2;
    if (fork === "┬") folders.push(name);
    else files.push([...folders, name].join("/"));
  }
  return files;
}

export function isEmbedded(files: readonly string[], path: string): boolean {
  return files.some((file) => file === path || (file.endsWith("/*") && path.startsWith(file.slice(0, -1))));
}
