import { useViewportStore } from "@xyflow/react";
import { Layers, X } from "lucide-react";
import { useStore } from "../base/store";
import { isAvailable } from "../commands/registry";
import { usePanes } from "../frame/panes";
import { useApp } from "../state/app";
import { Button, IconButton } from "../ui/Button";
import { openMenu } from "../ui/Menu";
import { type CanvasCommand, layerTitles, pictureCommands, selectionCommands } from "./commands";
import { focusCanvas, zoomBy } from "./picture/camera";
import { clearFocus } from "./picture/focus";
import type { Point } from "./picture/geometry";
import { graph } from "./picture/graph";
import { showLayer, view } from "./picture/view";

const labelled = new Set(["canvas.retype", "canvas.addGroup", "canvas.addPolicy"]);
const inMenuOnly = new Set(["canvas.cut", "canvas.retypeNodes", "canvas.frameNodes"]);

const keysOf = (command: CanvasCommand): string | undefined => command.keys?.[0] ?? command.browserKeys;

function CommandButton({ command }: { command: CanvasCommand }) {
  if (!command.icon || !isAvailable(command)) return null;
  const run = (): void => {
    focusCanvas();
    command.run();
  };
  return labelled.has(command.id) ? (
    <Button variant="ghost" size="small" icon={command.icon} aria-label={command.title} onClick={run}>
      <span className="canvas-bar-label">{command.title}</span>
    </Button>
  ) : (
    <IconButton icon={command.icon} label={command.title} keys={keysOf(command)} data-repeats={command.repeats || undefined} onClick={run} />
  );
}

export function openCommandMenu(at: Point, commands: CanvasCommand[]): void {
  const items = commands.filter(isAvailable).map((command) => ({
    label: command.title,
    icon: command.icon,
    keys: keysOf(command),
    danger: command.id === "canvas.delete",
    run: () => void command.run(),
  }));
  if (items.length > 0) openMenu(at, items);
}

function openLayers(anchor: Element): void {
  const { layers } = view.get();
  openMenu(anchor, layerTitles.map(([layer, label]) => ({ label, checked: layers[layer], run: () => showLayer(layer, !layers[layer]) })));
}

function Zoom() {
  const zoom = useViewportStore((state) => state.transform[2]);
  return (
    <button type="button" className="canvas-zoom" title="Zoom to 100%" onClick={() => zoomBy(1 / zoom)}>
      {Math.round(zoom * 100)}%
    </button>
  );
}

export function Toolbar() {
  useApp((state) => state.readOnly);
  const isNarrow = usePanes((state) => state.narrow);
  const { add, fit, zoomOut, zoomIn, layOut, find, note, frame } = pictureCommands;
  return (
    <div className="canvas-bar canvas-toolbar" role="group" aria-label="View">
      <CommandButton command={fit} />
      <CommandButton command={zoomOut} />
      <Zoom />
      <CommandButton command={zoomIn} />
      <span className="canvas-bar-rule" />
      {/* There the palette is on another tab. */}
      {isNarrow && <CommandButton command={add} />}
      <CommandButton command={layOut} />
      <IconButton icon={Layers} label="Layers" onClick={(event) => openLayers(event.currentTarget)} />
      <CommandButton command={find} />
      <span className="canvas-bar-extras">
        <CommandButton command={note} />
        <CommandButton command={frame} />
      </span>
    </div>
  );
}

/** What can be done with the selection. */
export function SelectionBar() {
  useApp((state) => state.selection);
  useStore(graph, (state) => state.cards);
  useStore(graph, (state) => state.annotations);
  const available = selectionCommands.filter((command) => isAvailable(command) && !inMenuOnly.has(command.id));
  if (available.length === 0) return null;
  return (
    <div className="canvas-bar canvas-selection-bar" role="group" aria-label="Selection">
      {available.map((command) => <CommandButton key={command.id} command={command} />)}
    </div>
  );
}

const mostRemovedShown = 6;

/** Says when the picture is out of date, is in focus mode, or lacks removed nodes. */
export function Notices() {
  const focused = useStore(view, (state) => state.focused);
  const broken = useApp((state) => state.analysis?.broken);
  const embedded = useApp((state) => state.readOnly);
  const removed = useApp((state) => state.changeMarks?.removed) ?? [];
  return (
    <div className="canvas-notices">
      {embedded && <span className="canvas-notice canvas-wheel-hint">Hold Ctrl and scroll to zoom</span>}
      {broken && <span className="canvas-notice">The text has a syntax error. Dimmed cards show their last good state.</span>}
      {focused.length > 0 && (
        <button type="button" className="canvas-notice" title="Leave focus (Esc)" onClick={clearFocus}>
          <span className="truncate">Focus: {focused.join(", ")}</span>
          <X size={12} />
        </button>
      )}
      {removed.slice(0, mostRemovedShown).map((name) => (
        <span key={name} className="canvas-notice" data-change="removed">
          removed <del className="truncate">{name}</del>
        </span>
      ))}
      {removed.length > mostRemovedShown && <span className="canvas-notice">and {removed.length - mostRemovedShown} more</span>}
    </div>
  );
}
