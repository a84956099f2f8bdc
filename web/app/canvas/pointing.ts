// Turns presses on the canvas into gestures. Only a press on the background and a pinch are left to React Flow, which pans and zooms.
import { isAvailable } from "../commands/registry";
import type { GraphEdge } from "../engine/protocol";
import { isEditable } from "../state/app";
import { addFrame, addNote, selectAnnotation, startWriting } from "./actions/annotations";
import { selectedNames, selectNodes } from "./actions/common";
import { quickAdd } from "./actions/nodes";
import { openCommandMenu } from "./Bars";
import { pasteAt } from "./clipboard";
import { pictureCommands, selectionCommands, startRenaming } from "./commands";
import { pressAnnotation, pressCorner } from "./gestures/annotations";
import { pressCard, pressMarquee } from "./gestures/cards";
import { hitAt } from "./gestures/gesture";
import { pressEdge, pressPort } from "./gestures/wire";
import { awaitLongPress } from "./longPress";
import { focusCanvasQuietly, toPicture } from "./picture/camera";
import { graph } from "./picture/graph";
import { pointedAt } from "./picture/view";

const clientOf = (event: React.MouseEvent) => ({ x: event.clientX, y: event.clientY });

const isIn = (event: React.MouseEvent, selector: string): boolean => event.target instanceof Element && event.target.closest(selector) !== null;

const isOnPicture = (event: React.MouseEvent): boolean => isIn(event, ".react-flow") && !isIn(event, "button, input, textarea");

const isOnLine = (event: React.MouseEvent): boolean => isIn(event, ".edge, .outline");

/** The note or frame at the pointer, and its corner if that is what is pressed. */
function annotationAt({ target }: React.MouseEvent): { index: number; corner?: string } | undefined {
  if (!(target instanceof HTMLElement)) return undefined;
  const index = target.closest<HTMLElement>("[data-annotation]")?.dataset.annotation;
  return index === undefined ? undefined : { index: Number(index), corner: target.dataset.corner };
}

function draggableEdge({ target }: React.MouseEvent): GraphEdge | undefined {
  const id = target instanceof Element ? target.closest<SVGElement>("[data-edge]")?.dataset.edge : undefined;
  const edge = graph.get().edges.get(id ?? "");
  return edge && edge.index >= 0 && isEditable() ? edge : undefined;
}

// A drag from a card to the background ends in a click on the background too.
let pressedBackground = false;

export function onBackgroundClick(): void {
  if (pressedBackground) selectNodes([]);
}

export function onPointerDown(event: React.PointerEvent): void {
  if (!isOnPicture(event)) return;
  focusCanvasQuietly();
  if (event.button !== 0 || !event.isPrimary) return;
  if (event.pointerType !== "mouse") void awaitLongPress(event);
  const { node, port } = hitAt(clientOf(event));
  const annotation = annotationAt(event);
  pressedBackground = node === undefined && !annotation && !isOnLine(event) && !event.shiftKey;
  const edge = draggableEdge(event);
  if (annotation?.corner) pressCorner(event, annotation.index, annotation.corner);
  else if (annotation) pressAnnotation(event, annotation.index);
  else if (edge && (port === undefined || isIn(event, ".edge-end"))) pressEdge(event, edge);
  else if (node !== undefined && port !== undefined) pressPort(event, { node, port });
  else if (node !== undefined && !isOnLine(event)) pressCard(event, node);
  else if (event.shiftKey) pressMarquee(event);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** One finger on a card moves it. Two pan and zoom wherever they are, since a host may fill the view. */
export function onTouchStart(event: React.TouchEvent): void {
  if (event.touches.length === 1 && !pressedBackground) event.stopPropagation();
}

export function onPointerOver({ target }: React.PointerEvent): void {
  const node = target instanceof Element ? target.closest(".card-header, [data-port]")?.closest<HTMLElement>("[data-node]")?.dataset.node : undefined;
  if (node !== pointedAt.get().node) pointedAt.set({ node });
}

export function onDoubleClick(event: React.MouseEvent): void {
  if (!isOnPicture(event) || isOnLine(event) || !isEditable() || event.shiftKey || event.metaKey || event.ctrlKey) return;
  const client = clientOf(event);
  const { node, port } = hitAt(client);
  const annotation = annotationAt(event);
  if (annotation) startWriting(annotation.index);
  else if (node === undefined) void quickAdd({ client, at: toPicture(client) });
  else if (port === undefined && selectedNames().join() === node) startRenaming();
}

export function onContextMenu(event: React.MouseEvent): void {
  // The keyboard's menu key aims at the canvas itself.
  const byKey = event.target === event.currentTarget;
  if (!byKey && !isOnPicture(event)) return;
  event.preventDefault();
  // A long press may be reported twice, by the page and by the browser.
  if (document.querySelector(".menu")) return;
  const client = clientOf(event);
  const annotation = annotationAt(event);
  if (annotation) selectAnnotation(annotation.index);
  else if (!byKey && !isOnLine(event)) {
    const { node } = hitAt(client);
    if (node === undefined || !selectedNames().includes(node)) selectNodes(node === undefined ? [] : [node]);
  }
  const { add, note, frame, paste, find, selectAll, layOut, fit } = pictureCommands;
  const addHere = { ...add, run: () => quickAdd({ client, at: toPicture(client) }) };
  const noteHere = { ...note, run: () => addNote(toPicture(client)) };
  const frameHere = { ...frame, run: () => addFrame([], toPicture(client)) };
  const pasteHere = { ...paste, run: () => pasteAt(toPicture(client)) };
  const forSelection = selectionCommands.flatMap((command) => (command.id === "canvas.copy" ? [command, paste] : command));
  openCommandMenu(client, selectionCommands.some(isAvailable) ? forSelection : [addHere, noteHere, frameHere, pasteHere, find, selectAll, layOut, fit]);
}
