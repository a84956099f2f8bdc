// Everything that the canvas can do. The bars, the context menu, the keys and the command palette all come from these lists.
import {
  ArrowRightLeft, BoxSelect, Cable, ClipboardCopy, ClipboardPaste, CopyPlus, Crosshair, FoldVertical, Frame, Group, LogIn, LogOut,
  type LucideIcon, Maximize, Network, Pencil, Plus, Scissors, Search, ShieldPlus, StickyNote, Trash2, Workflow, ZoomIn, ZoomOut,
} from "lucide-react";
import { leaveDesign } from "../client/designs";
import type { Command } from "../commands/registry";
import type { GraphEdge, WireEnd } from "../engine/protocol";
import { app, isEditable } from "../state/app";
import { isInside } from "../state/designs";
import type { Selection } from "../state/selection";
import { addFrame, addNote, removeAnnotation, selectedAnnotation, selectNextAnnotation, startWriting } from "./actions/annotations";
import { arrange, selectedNames, selectNodes } from "./actions/common";
import { hasInside, openInside } from "./actions/designs";
import { disconnect, moveInto, pickHost, pickNewTarget, pickTarget, retype } from "./actions/links";
import { addGroup, addPolicy, duplicate, findNode, quickAdd, remove, retypeNodes, toggleCollapsed } from "./actions/nodes";
import { copySelection, cutSelection, pasteAt } from "./clipboard";
import { selectNextLink, selectNextPort } from "./keyboard";
import { fit, revealCards, zoomBy } from "./picture/camera";
import { clearFocus, focusOn } from "./picture/focus";
import { cardNamed, edgeOf, graph } from "./picture/graph";
import { type Layer, showLayer, view } from "./picture/view";

export interface CanvasCommand extends Command {
  icon?: LucideIcon;
  /** A shortcut that the browser turns into an event of its own, so that it is only shown. */
  browserKeys?: string;
  /** Every press counts, also one that comes before the last has had its effect. */
  accumulates?: boolean;
}

const anyNodes = (): boolean => selectedNames().some(cardNamed);
const editableNodes = (): boolean => isEditable() && anyNodes();
const oneAnnotation = (): boolean => isEditable() && selectedAnnotation() !== undefined;
const oneNode = (): boolean => editableNodes() && selectedNames().length === 1;

function selectedLink(): { source: string; index: number } | undefined {
  const { selection } = app.get();
  return selection.kind === "link" ? { source: selection.source, index: selection.index } : undefined;
}

function selectedEdge(): GraphEdge | undefined {
  const link = selectedLink();
  return link && edgeOf(link);
}

/** The one selected node, with its selected port if it has one. */
export function selectedEnd(): WireEnd | undefined {
  const { selection } = app.get();
  const [node, other] = selectedNames();
  return selection.kind === "nodes" && node !== undefined && other === undefined ? { node, port: selection.port } : undefined;
}

const using = <T>(get: () => T | undefined, act: (value: T) => unknown) => (): unknown => {
  const value = get();
  return value === undefined ? undefined : act(value);
};

export function startRenaming(): void {
  revealCards(selectedNames());
  view.set({ renaming: selectedNames()[0] ?? null });
}

/** Ignores a second press while the first is still at work on the same selection. A link's index may by then count to another link. */
function oncePerSelection(run: () => unknown): () => Promise<void> {
  let busyWith: Selection | null = null;
  return async () => {
    const { selection } = app.get();
    if (busyWith === selection) return;
    busyWith = selection;
    try {
      await run();
    } finally {
      if (busyWith === selection) busyWith = null;
    }
  };
}

function command(id: string, title: string, rest: Omit<CanvasCommand, "id" | "title" | "group">): CanvasCommand {
  return { id: `canvas.${id}`, title, group: "Canvas", repeats: false, ...rest, run: rest.repeats || rest.accumulates ? rest.run : oncePerSelection(rest.run) };
}

export const selectionCommands: CanvasCommand[] = [
  command("enter", "Open the inner design", {
    icon: Workflow,
    keys: ["I"],
    when: () => hasInside(cardNamed(selectedEnd()?.node)),
    run: using(selectedEnd, ({ node }) => openInside(node)),
  }),
  command("connect", "Connect to…", { icon: Cable, keys: ["C"], when: oneNode, run: using(selectedEnd, pickTarget) }),
  command("addLinked", "Add a connected node…", { icon: Plus, keys: ["N"], when: oneNode, run: using(selectedEnd, (from) => quickAdd({ from })) }),
  command("host", "Put into a host…", { icon: LogIn, keys: ["H"], when: editableNodes, run: using(selectedNames, pickHost) }),
  command("unhost", "Take out of the host", {
    icon: LogOut,
    keys: ["U"],
    when: () => isEditable() && selectedNames().some((name) => cardNamed(name)?.hosted),
    run: () => moveInto(selectedNames().filter((name) => cardNamed(name)?.hosted)),
  }),
  command("collapse", "Collapse or expand", {
    icon: FoldVertical,
    keys: ["X"],
    accumulates: true,
    when: () => isEditable() && selectedNames().some((name) => cardNamed(name)?.guests),
    run: using(selectedNames, toggleCollapsed),
  }),
  command("rename", "Rename", { icon: Pencil, keys: ["F2"], when: oneNode, run: startRenaming }),
  command("retypeNodes", "Change the type…", { icon: ArrowRightLeft, keys: ["T"], when: editableNodes, run: using(selectedNames, retypeNodes) }),
  command("duplicate", "Duplicate", { icon: CopyPlus, keys: ["Mod+D"], accumulates: true, when: editableNodes, run: using(selectedNames, duplicate) }),
  command("cut", "Cut", { icon: Scissors, browserKeys: "Mod+X", when: editableNodes, run: cutSelection }),
  command("copy", "Copy as YAML", { icon: ClipboardCopy, browserKeys: "Mod+C", when: anyNodes, run: copySelection }),
  command("addGroup", "Add group", { icon: Group, keys: ["G"], when: editableNodes, run: using(selectedNames, addGroup) }),
  command("addPolicy", "Add policy", { icon: ShieldPlus, keys: ["P"], when: editableNodes, run: using(selectedNames, addPolicy) }),
  command("frameNodes", "Put into a frame", { icon: Frame, when: editableNodes, run: using(selectedNames, addFrame) }),
  command("focus", "Focus on its neighbours", { icon: Crosshair, keys: ["F"], when: anyNodes, run: using(selectedNames, focusOn) }),
  command("reconnect", "Change target…", { icon: Cable, keys: ["C"], when: () => isEditable() && selectedEdge() !== undefined, run: using(selectedEdge, pickNewTarget) }),
  command("retype", "Change type", { icon: ArrowRightLeft, keys: ["T"], when: () => isEditable() && selectedLink() !== undefined, run: using(selectedLink, retype) }),
  command("write", "Edit the text", { icon: Pencil, keys: ["F2"], when: oneAnnotation, run: using(selectedAnnotation, startWriting) }),
  command("delete", "Delete", {
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    when: () => editableNodes() || oneAnnotation() || (isEditable() && selectedLink() !== undefined),
    run: () => using(selectedAnnotation, removeAnnotation)() ?? using(selectedLink, disconnect)() ?? remove(selectedNames()),
  }),
];

async function layOutAfresh(): Promise<void> {
  await arrange(() => ({ fresh: true }));
  fit();
}

export const pictureCommands = {
  add: command("add", "Add a node…", { icon: Plus, keys: ["A"], when: isEditable, run: () => quickAdd() }),
  note: command("note", "Add a note", { icon: StickyNote, keys: ["W"], when: isEditable, run: () => addNote() }),
  frame: command("frame", "Add a frame", { icon: Frame, keys: ["B"], when: isEditable, run: () => addFrame(selectedNames()) }),
  paste: command("paste", "Paste", { icon: ClipboardPaste, browserKeys: "Mod+V", when: isEditable, run: () => pasteAt() }),
  find: command("find", "Find a node…", { icon: Search, keys: ["S"], run: findNode }),
  selectAll: command("selectAll", "Select all nodes", { icon: BoxSelect, keys: ["Mod+A"], run: () => selectNodes([...graph.get().cards.keys()]) }),
  layOut: command("layOut", "Lay out afresh", { icon: Network, keys: ["L"], when: isEditable, run: layOutAfresh }),
  fit: command("fit", "Fit to view", { icon: Maximize, keys: ["0"], run: () => fit() }),
  zoomIn: command("zoomIn", "Zoom in", { icon: ZoomIn, keys: ["="], repeats: true, run: () => zoomBy(1.25) }),
  zoomOut: command("zoomOut", "Zoom out", { icon: ZoomOut, keys: ["-"], repeats: true, run: () => zoomBy(0.8) }),
};

export const layerTitles: [Layer, string][] = [
  ["references", "Function references"],
  ["groups", "Groups"],
  ["policies", "Policies"],
  ["minimap", "Minimap"],
];

export const canvasCommands: CanvasCommand[] = [
  ...Object.values(pictureCommands),
  ...selectionCommands,
  command("nextLink", "Select the node's next link", { keys: ["E"], repeats: true, when: () => anyNodes() || selectedLink() !== undefined, run: selectNextLink }),
  command("nextPort", "Select the node's next port", { keys: ["R"], repeats: true, when: oneNode, run: selectNextPort }),
  command("nextAnnotation", "Select the next note or frame", {
    keys: ["O"],
    repeats: true,
    when: () => isEditable() && graph.get().annotations.length > 0,
    run: selectNextAnnotation,
  }),
  command("leave", "Back to the outer design", { keys: ["Shift+I"], when: () => isInside(app.get()), run: () => leaveDesign() }),
  command("clearFocus", "Leave focus", { when: () => view.get().focused.length > 0, run: clearFocus }),
  ...layerTitles.map(([layer, title]) =>
    command(`layer.${layer}`, `Show or hide: ${title.toLowerCase()}`, { run: () => showLayer(layer, !view.get().layers[layer]) }),
  ),
];
