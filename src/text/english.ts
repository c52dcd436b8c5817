import catalogue from "./en.ftl" with { type: "text" };
import { createSay, type Say } from "./say.ts";

export const ENGLISH: Say = createSay("en", catalogue);
