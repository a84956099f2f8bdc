// The drag that is in progress. It changes only the view until it ends, and then becomes one edit.
import { createStore } from "../../base/store";
import type { GraphBox, GraphEdge, PaletteType, WireFit, WireEnd } from "../../engine/protocol";
import { canvasElement, panBy, toPicture, visibleBox } from "../picture/camera";
import { centre, distance, type Point } from "../picture/geometry";
import { shownCards } from "../picture/graph";

export type EdgeEnd = "tail" | "head";

export interface Gesture {
  wire: WireEnd | null;
  /** Set if the wire is one end of an existing edge. */
  loose: { edge: GraphEdge; end: EdgeEnd } | null;
  /** The cards on the move, each with the box that it started from. */
  moving: ReadonlyMap<string, GraphBox>;
  /** Likewise the notes and frames, by index. */
  carried: ReadonlyMap<number, GraphBox>;
  resizing: { index: number; box: GraphBox } | null;
  newType: PaletteType | null;
  /** What the engine says of each card as the gesture's target. */
  fits: ReadonlyMap<string, WireFit>;
  over: string | null;
  /** The host that a release would take the dragged card out of. */
  leaving: string | null;
  marquee: GraphBox | null;
}

const idle: Gesture = {
  wire: null, loose: null, moving: new Map(), carried: new Map(), resizing: null, newType: null, fits: new Map(), over: null, leaving: null, marquee: null,
};

export const gesture = createStore<Gesture>(idle);

export interface Pointer {
  client: Point;
  /** The position in the picture's coordinates. */
  at: Point;
  /** The distance from where the gesture began, in the same coordinates. */
  shift: Point;
}

const origin = { x: 0, y: 0 };

/** A separate store from the gesture, because it changes in every frame. */
export const pointer = createStore<Pointer>({ client: origin, at: origin, shift: origin });

interface Handlers {
  start?: () => void;
  move?: (pointer: Pointer) => void;
  /** The gesture stays on the screen until the returned promise settles. */
  drop: (pointer: Pointer) => void | Promise<void>;
  /** The pointer was released without having moved. */
  click?: () => void;
}

/** How far a pressed pointer may stray before it drags. */
export const dragThreshold = ({ pointerType }: { pointerType: string }): number => (pointerType === "mouse" ? 4 : 10);

let latest: AbortController | null = null;

/** Follows a pressed pointer until it is released. Escape, a second finger or a menu calls the gesture off. */
export function track(down: React.PointerEvent, handlers: Handlers): void {
  const pressed = { x: down.clientX, y: down.clientY };
  const start = toPicture(pressed);
  const listening = new AbortController();
  const panWhenResting = edgePanner(() => moveTo(pointer.get().client), listening.signal);
  let dragging = false;

  function moveTo(client: Point): void {
    const at = toPicture(client);
    pointer.set({ client, at, shift: { x: Math.round(at.x - start.x), y: Math.round(at.y - start.y) } });
    if (!dragging) {
      [dragging, latest] = [true, listening];
      gesture.set(idle);
      handlers.start?.();
    }
    handlers.move?.(pointer.get());
  }
  function follow(event: PointerEvent): void {
    const client = { x: event.clientX, y: event.clientY };
    if (!dragging && distance(client, pressed) < dragThreshold(down)) return;
    moveTo(client);
    panWhenResting(client);
  }
  function finish(): void {
    listening.abort();
    if (latest === listening) gesture.set(idle);
  }
  function release(event: PointerEvent): void {
    follow(event);
    listening.abort();
    if (dragging) void Promise.resolve(handlers.drop(pointer.get())).finally(finish);
    else handlers.click?.();
  }
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    finish();
  }

  const options = { signal: listening.signal, capture: true };
  window.addEventListener("pointermove", follow, options);
  window.addEventListener("pointerup", release, options);
  for (const type of ["pointercancel", "pointerdown", "contextmenu"]) window.addEventListener(type, finish, options);
  window.addEventListener("keydown", cancelOnEscape, options);
}

/** Pans while the pointer rests near a side of the canvas, but not when it only passes by. */
function edgePanner(panned: () => void, signal: AbortSignal): (client: Point) => void {
  const [zone, rest, speed] = [28, 250, 9];
  let push = origin;
  let since = 0;
  function step(): void {
    if (signal.aborted || push === origin) return;
    if (performance.now() - since > rest) {
      panBy(push.x * speed, push.y * speed);
      panned();
    }
    requestAnimationFrame(step);
  }
  const frame = canvasElement()?.getBoundingClientRect();
  return (client) => {
    if (!frame) return;
    const near = (gap: number): number => Number(gap >= 0 && gap < zone);
    const x = near(client.x - frame.left) - near(frame.right - client.x);
    const y = near(client.y - frame.top) - near(frame.bottom - client.y);
    const wasResting = push !== origin;
    push = x === 0 && y === 0 ? origin : { x, y };
    if (!wasResting && push !== origin) {
      since = performance.now();
      requestAnimationFrame(step);
    }
  };
}

export interface Hit {
  onCanvas: boolean;
  node?: string;
  port?: string;
}

/** Finds the port or card at a point, through the edges and labels that lie over it. */
export function hitAt(client: Point): Hit {
  const stack = document.elementsFromPoint(client.x, client.y);
  const inCard = stack.find((element) => element.closest("[data-node]"));
  return {
    onCanvas: stack.some((element) => element === canvasElement()),
    node: inCard?.closest<HTMLElement>("[data-node]")?.dataset.node,
    port: inCard?.closest<HTMLElement>("[data-port]")?.dataset.port,
  };
}

const mostCandidates = 200;

/** The cards that a gesture is likely to reach: those nearest to the middle of the view. */
export function candidates(): string[] {
  const middle = centre(visibleBox());
  const away = (box: GraphBox): number => distance(centre(box), middle);
  return shownCards()
    .sort((a, b) => away(a.box) - away(b.box))
    .slice(0, mostCandidates)
    .map((card) => card.name);
}

/** Shows the engine's answer on the cards, unless the gesture has ended by then. */
export async function showFits(answer: Promise<WireFit[]>): Promise<Gesture["fits"]> {
  const asker = latest;
  const fits = new Map((await answer.catch(() => [])).map((fit) => [fit.node, fit]));
  if (latest === asker && !asker?.signal.aborted) gesture.set({ fits });
  return fits;
}

export function hover(over: string | null = null, leaving: string | null = null): void {
  const state = gesture.get();
  if (state.over !== over || state.leaving !== leaving) gesture.set({ over, leaving });
}
