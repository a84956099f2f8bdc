// The first click of a double click often changes what is under the pointer: a bar gets other buttons, a menu closes, a
// host folds. The second click would then land on something that the user never aimed at, so it is dropped.
// So is the end of a tap that has selected a card, and so has brought up a bar under the finger.
import { distance } from "./picture/geometry";

const doubleClick = { ms: 500, pixels: 6 };

/** Controls that act once, however often they are clicked in a row. */
const actsOnce = "[data-canvas] button:not([data-repeats]), [data-once]";

interface Press {
  x: number;
  y: number;
  time: number;
  target: Element;
  onControl: boolean;
  /** On the canvas, or in a menu or dialog that may cover it. */
  overCanvas: boolean;
}

function isStray(first: Press, second: Press): boolean {
  return distance(first, second) < doubleClick.pixels && (first.onControl || (first.overCanvas && (second.onControl || !first.target.isConnected)));
}

/** A mouse clicks what it has pressed, but a finger clicks what is there when it lifts. A key's click has no count. */
function landsOnNewControl({ target, detail }: MouseEvent, press: Press | undefined): boolean {
  return detail > 0 && Boolean(press?.target.closest(".react-flow")) && target instanceof Element && target.closest(".canvas-bar") !== null;
}

export function dropStrayPresses(): void {
  let last: Press | undefined;
  let stray = false;
  const notePress = (event: PointerEvent): void => {
    const { target, clientX: x, clientY: y, timeStamp: time } = event;
    if (!(target instanceof Element) || event.button !== 0) return;
    const press = { x, y, time, target, onControl: target.closest(actsOnce) !== null, overCanvas: target.closest("[data-canvas], .popover, dialog") !== null };
    stray = last !== undefined && isStray(last, press);
    // Unlike the mouse events that follow it, a pointerdown does not count the clicks.
    if (stray && last && time - last.time < doubleClick.ms) event.stopPropagation();
    else last = press;
  };
  const dropStray = (event: MouseEvent): void => {
    if (!(stray && event.detail > 1) && !landsOnNewControl(event, last)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", notePress, { capture: true });
  for (const type of ["mousedown", "click", "dblclick"] as const) addEventListener(type, dropStray, { capture: true });
}
