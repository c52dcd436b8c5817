import { NOTICES } from "../platform/shared/notices.ts";
import { print } from "./print.ts";

export function main(): void {
  print(NOTICES.trimEnd());
}
