// Which part of the picture is on the screen.
import type { ViewportHelperFunctions } from "@xyflow/react";
import type { GraphBox } from "../../engine/protocol";
import { beginningOf } from "./beginning";
import { centre, encloses, overlap, type Point, shiftInto, spanning, union } from "./geometry";
import { graph, shownCardOf } from "./graph";

export const zoomRange = { min: 0.04, max: 2 };
/** Below the first zoom a card shows only its name, and below the second it is a plain box. */
export const detailZoom = { names: 0.56, boxes: 0.19 };

const readableZoom = 0.7;
// The bars at the top and the bottom float over the picture.
const inset = { x: 20, top: 48, bottom: 52 };
/** On a touch screen the bars are higher, and ports reach further. */
const touchInset = { x: 20, top: 76, bottom: 76 };

let flow: ViewportHelperFunctions | null = null;
let element: HTMLElement | null = null;
let fitted = "";

export function attachCamera(helpers: ViewportHelperFunctions | null, canvas: HTMLElement | null): void {
  [flow, element] = [helpers, canvas];
}

export const canvasElement = (): HTMLElement | null => element;

export const focusCanvas = (): void => element?.focus({ preventScroll: true });

/** Takes the focus without the ring, which is for keyboard users. */
export function focusCanvasQuietly(): void {
  if (element?.matches(":focus-visible")) element.blur();
  element?.focus({ preventScroll: true, focusVisible: false });
}

export const toPicture = (client: Point): Point => flow?.screenToFlowPosition(client) ?? client;

export const toClient = (point: Point): Point => flow?.flowToScreenPosition(point) ?? point;

/** The part of the canvas that no bar covers, in its own pixels. */
function stage(): GraphBox {
  const [width, height] = [element?.clientWidth ?? 0, element?.clientHeight ?? 0];
  const { x, top, bottom } = matchMedia("(pointer: coarse)").matches ? touchInset : inset;
  return { x, y: top, width: Math.max(width - 2 * x, 1), height: Math.max(height - top - bottom, 1) };
}

/** The part of the picture that is in view. */
export const visibleBox = (): GraphBox => inPicture(element);

function inPicture(part: Element | null): GraphBox {
  const { left = 0, top = 0, right = 0, bottom = 0 } = part?.getBoundingClientRect() ?? {};
  return spanning(toPicture({ x: left, y: top }), toPicture({ x: right, y: bottom }));
}

const zoomToFit = (box: GraphBox): number => Math.min(1, stage().width / box.width, stage().height / box.height);

/** Puts a point of the picture at a point of the canvas. */
function pin(point: Point, at: Point, zoom: number): void {
  void flow?.setViewport({ x: Math.round(at.x - point.x * zoom), y: Math.round(at.y - point.y * zoom), zoom });
}

export function fit(box: GraphBox = graph.get().bounds): void {
  pin(centre(box), centre(stage()), Math.max(zoomToFit(box), zoomRange.min));
  fitted = box === graph.get().bounds ? JSON.stringify(flow?.getViewport()) : "";
}

/** Fits the picture to a canvas of a new size, unless the user has panned or zoomed since it was last fitted. */
export function keepFitted(): void {
  if (element?.clientWidth && fitted === JSON.stringify(flow?.getViewport())) fit();
}

export function centreOn(point: Point): void {
  pin(point, centre(stage()), flow?.getZoom() ?? 1);
}

/** Shows a new picture: all of it if its names can then be read, else its beginning. */
export function frameScene(): void {
  const { bounds, cards, annotations } = graph.get();
  const reach = { x: stage().width / 2 / detailZoom.names, y: stage().height / 2 / detailZoom.names };
  const first = beginningOf(cards, reach) ?? annotations[0];
  if (!first) pin({ x: 0, y: 0 }, { x: 96, y: 72 }, 1);
  else if (zoomToFit(bounds) > detailZoom.boxes) fit();
  else pin(first.box, stage(), detailZoom.names);
}

export function panBy(x: number, y: number): void {
  const viewport = flow?.getViewport();
  if (viewport) void flow?.setViewport({ ...viewport, x: viewport.x + x, y: viewport.y + y });
}

export function zoomBy(factor: number): void {
  void flow?.zoomTo(flow.getZoom() * factor);
}

export const boxAround = (names: string[]): GraphBox | undefined => {
  const boxes = names.flatMap((name) => shownCardOf(name)?.box ?? []);
  return boxes.length > 0 ? boxes.reduce(union) : undefined;
};

/** Pans no further than it takes to show a box. */
function panTo(box: GraphBox): void {
  const { x = 0, y = 0, zoom = 1 } = flow?.getViewport() ?? {};
  const shift = shiftInto({ x: box.x * zoom + x, y: box.y * zoom + y, width: box.width * zoom, height: box.height * zoom }, stage());
  panBy(Math.round(shift.x), Math.round(shift.y));
}

/** Shows the whole picture, unless that would make it hard to read. Tells whether it did. */
export function revealAll(): boolean {
  const { bounds } = graph.get();
  const zoom = flow?.getZoom() ?? 0;
  if (!element?.clientWidth || zoom <= detailZoom.boxes || zoomToFit(bounds) < Math.min(zoom, readableZoom)) return false;
  if (zoomToFit(bounds) >= zoom) panTo(bounds);
  else fit();
  return true;
}

/** Brings cards into view. The view stays as it is if they are there already. */
export function revealCards(names: string[]): void {
  const box = boxAround(names);
  if (box) revealBox(box);
}

export function revealBox(box: GraphBox): void {
  if (!flow || !element?.clientWidth) return;
  const zoom = flow.getZoom();
  if ((zoom > detailZoom.boxes && encloses(visibleBox(), box)) || revealAll()) return;
  if (zoom > detailZoom.boxes && zoomToFit(box) >= Math.min(zoom, 1) && overlap(visibleBox(), box)) panTo(box);
  else pin(centre(box), centre(stage()), Math.max(Math.min(Math.max(zoom, readableZoom), zoomToFit(box)), zoomRange.min));
}

function isUnderBar(box: GraphBox): boolean {
  return [...(element?.querySelectorAll(".canvas-bar") ?? [])].some((bar) => overlap(box, inPicture(bar)));
}

/** Like revealCards for cards that the user is working on: the zoom stays, and of what is larger than the view a part will do. */
export function keepInView(names: string[]): void {
  const box = boxAround(names);
  const seen = visibleBox();
  if (!box || !element?.clientWidth || (encloses(seen, box) && !isUnderBar(box))) return;
  if ((box.width <= seen.width && box.height <= seen.height) || !overlap(seen, box)) panTo(box);
}

/** Where a menu for these cards opens, in client coordinates. */
export function anchorFor(names: string[] = []): Point {
  const box = boxAround(names);
  if (box && encloses(visibleBox(), box)) return toClient({ x: box.x, y: box.y + box.height + 8 });
  const { left = 0, top = 0, width = 0 } = element?.getBoundingClientRect() ?? {};
  return { x: left + Math.max(width / 2 - 170, 0), y: top + stage().y };
}
