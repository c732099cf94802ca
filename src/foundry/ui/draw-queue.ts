/** Drawing stops for the browser once it has taken this long, so that a reveal that is playing does not stutter. */
const SLICE_MS = 20;

let last: Promise<unknown> = Promise.resolve();
let waiting = 0;
let sliceBegan: number | undefined;

/** Runs `draw` after those that are ahead of it: in this task, unless they have used it up. */
export function drawInTurn(draw: () => void): Promise<void> {
  waiting++;
  const drawing = last.then(async () => {
    if (performance.now() - (sliceBegan ??= performance.now()) > SLICE_MS) {
      await nextTask();
      sliceBegan = performance.now();
    }
    if (--waiting === 0) sliceBegan = undefined;
    draw();
  });
  last = drawing.catch(() => {});
  return drawing;
}

/** A timer would wait a second in a tab that is in the background. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
