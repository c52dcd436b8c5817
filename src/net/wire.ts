/** One end of a connection that carries texts in order. Neither function may throw, or call back before it returns. */
export interface Wire {
  send(text: string): void;
  /** What has been sent should still arrive. `reason` is a short id, for logs. */
  close(reason: string): void;
}
