import type { Scene } from "../../scene/scene.ts";
import type { KeyCode } from "../host.ts";
import type { ScreenEvent } from "../screen.ts";
import type { Session } from "../session.ts";

/** A game as the screens laid over it see it. */
export interface Table {
  readonly session: Session;
  draw(scene: Scene, hidden: boolean): void;
  resume(): void;
  restart(): void;
  /** Acts on the keys that quit and restart. */
  command(event: ScreenEvent): void;
  isPauseKey(code: KeyCode): boolean;
}
