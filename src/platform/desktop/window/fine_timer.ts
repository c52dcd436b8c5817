/** Windows ends a timed wait only on its system tick, every 15.6 ms, unless a process asks for finer ones. */
export function askForFineTimer(): void {
  const winmm = Deno.dlopen("winmm.dll", { timeBeginPeriod: { parameters: ["u32"], result: "u32" } });
  winmm.symbols.timeBeginPeriod(1); // It lasts until the process ends.
}
