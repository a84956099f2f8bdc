// A finger that rests on the canvas asks for the menu. Android reports that as a right click, but Safari reports nothing.
import { dragThreshold } from "./gestures/gesture";
import { distance } from "./picture/geometry";

const restMs = 500;

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Sends a contextmenu event if the finger stays where it is and the browser sends none first. */
export async function awaitLongPress(down: React.PointerEvent): Promise<void> {
  const { target, clientX, clientY } = down;
  const resting = new AbortController();
  const giveUpIfMoved = (event: PointerEvent): void => {
    if (distance({ x: event.clientX, y: event.clientY }, { x: clientX, y: clientY }) >= dragThreshold(down)) resting.abort();
  };
  const options = { signal: resting.signal, capture: true };
  addEventListener("pointermove", giveUpIfMoved, options);
  for (const type of ["pointerup", "pointercancel", "pointerdown", "contextmenu"]) addEventListener(type, () => resting.abort(), options);

  // Moves arrive with frames. Without waiting for those, a busy page would take a drag for a rest.
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve, restMs));
  await nextFrame();
  if (resting.signal.aborted) return;
  // Lifting the finger must not tap what the menu has put under it.
  target.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { once: true });
  target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY }));
}
