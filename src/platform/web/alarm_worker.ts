/** A timer for a hidden page. Each message replaces the last. */
let timer: ReturnType<typeof setTimeout> | undefined;

onmessage = ({ data: afterMs }: MessageEvent<number>) => {
  clearTimeout(timer);
  timer = setTimeout(() => postMessage("ring"), afterMs);
};
