/** Names that some layer might take for something other than text. */
export const AWKWARD_NAMES: readonly string[] = [
  `O'Neil "Ace"`,
  "'); DROP TABLE games;--",
  "a\n[sound]\r\nmusic = 1",
  "\x1b[2J\x1b]0;x\x07\x9b31m\x7f",
  "🍎👨‍👩‍👧 Åsa 林檎",
  "%s %d %c %% $& $1",
  "C:\\new # one\\",
  `''' """`,
  "nul\0in the middle",
  "line\u2028break\ufffd",
  " 007 ",
  "1e3",
  "true",
];
