import type { WindowEvent } from "../../../app/host.ts";

/** Hands the app an event, which happened now unless `atMs` says when. */
export type Send = (event: WindowEvent, atMs?: number) => void;
