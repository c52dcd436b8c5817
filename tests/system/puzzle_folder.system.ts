import assert from "node:assert/strict";
import { join } from "node:path";
import { ownPuzzles } from "../../src/app/own_puzzles.ts";
import { openPuzzleFolder } from "../../src/platform/desktop/store/puzzle_folder.ts";

Deno.test("the folder of puzzles is made by the first save, and lists what cannot be read with the reason", () => {
  const data = Deno.makeTempDirSync(), folder = join(data, "puzzles"), files = openPuzzleFolder(folder);
  assert.deepEqual([files.names(), files.read("draft")], [[], undefined]);
  for (const name of ["good.JSON", "draft", "._good.json", "gone.json"]) files.write(name, '\ufeff{"mode": "box"}\r\n');
  files.remove("gone.json");
  files.write("huge.json", " ".repeat(2 ** 23 + 1));
  Deno.mkdirSync(join(folder, "folder.json"));
  assert.deepEqual(ownPuzzles(files).map((one) => [one.name, one.game ? one.game.mode.id : one.fault]), [
    ["folder.json", "is not a file"],
    ["good.JSON", "box"],
    ["huge.json", "is larger than the limit of 8 MiB"],
  ]);
  assert.throws(() => openPuzzleFolder(join(folder, "draft")).write("a.json", ""));
  Deno.removeSync(data, { recursive: true });
});
