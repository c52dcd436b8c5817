/** What passes between the two ends of a link to a worker. */

export interface WorkerStart {
  /** The module that does the worker's job. */
  readonly url: string;
  readonly port: MessagePort;
  /** The GLFW library file in which the main thread waits, if it has a window. */
  readonly glfwPath?: string;
}

export type Report<Message> = { readonly message: Message } | { readonly fault: string };
