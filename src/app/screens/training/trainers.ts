/** All that is loaded when a trainer is first opened. */
export { drillScreen } from "./drill.ts";
export { openerScreen } from "./opener.ts";
