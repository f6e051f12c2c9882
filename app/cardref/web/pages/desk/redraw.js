/** The page is drawn anew from its state after every change. */

const changes = new EventTarget();
let isDue = false;

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    changes.dispatchEvent(new Event("change"));
  });
}

/** @param {() => void} draw */
export function drawWith(draw) {
  changes.addEventListener("change", draw);
  redraw();
}
