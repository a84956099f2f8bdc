import { Background, ReactFlow, ReactFlowProvider, useViewportStore, ViewportPortal } from "@xyflow/react";
import { type CSSProperties, useMemo, useRef } from "react";
import { useStore } from "../base/store";
import type { GraphCard } from "../engine/protocol";
import { useApp } from "../state/app";
import { selectedNodes } from "../state/selection";
import { Annotations } from "./Annotations";
import { Notices, SelectionBar, Toolbar } from "./Bars";
import { Breadcrumbs } from "./Breadcrumbs";
import { Card, type CardNode, Surroundings } from "./Card";
import { Edges } from "./Edges";
import { EmptyCanvas } from "./EmptyCanvas";
import { GestureHint, Marquee } from "./GestureHint";
import { gesture } from "./gestures/gesture";
import { handleKey } from "./keyboard";
import { Minimap } from "./Minimap";
import { Outlines } from "./Outlines";
import { detailZoom, zoomRange } from "./picture/camera";
import { neighbourhood } from "./picture/focus";
import { edgeOf, graph } from "./picture/graph";
import { pointedAt, view } from "./picture/view";
import { onBackgroundClick, onContextMenu, onDoubleClick, onPointerDown, onPointerOver, onTouchStart } from "./pointing";
import { useCamera } from "./useCamera";
import "@xyflow/react/dist/base.css";
import "./canvas.css";

const nodeTypes = { card: Card };
const proOptions = { hideAttribution: true };
// Culling pays only for large pictures, and a small one is better found whole by a browser's search.
const mostCardsUnculled = 120;
const plainCardLevel = 20;

const nodeCache = new WeakMap<GraphCard, CardNode>();

/** An unchanged card keeps its node, and with its size stated React Flow need not render it to measure it. */
function nodeOf(card: GraphCard): CardNode {
  const { x, y, width, height } = card.box;
  const level = card.guests && !card.collapsed ? 1 + (card.depth ?? 0) : plainCardLevel;
  const node = nodeCache.get(card) ?? {
    id: card.name,
    type: "card",
    data: { card },
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: [],
    style: { "--level": level } as CSSProperties,
  };
  nodeCache.set(card, node);
  return node;
}

export function Canvas() {
  return (
    <ReactFlowProvider>
      <Breadcrumbs />
      <Board />
    </ReactFlowProvider>
  );
}

function Board() {
  const element = useRef<HTMLDivElement>(null);
  const { cards, edges, annotations, designId } = useStore(graph, (state) => state);
  const { focused, layers } = useStore(view, (state) => state);
  const inHand = useStore(gesture, ({ wire, moving, newType }) => (wire ? "wire" : moving.size > 0 ? "move" : newType ? "add" : undefined));
  const detail = useViewportStore(({ transform: [, , zoom] }) => (zoom < detailZoom.boxes ? "boxes" : zoom < detailZoom.names ? "names" : "full"));
  const plain = detail === "boxes";
  const lit = useMemo(() => neighbourhood(focused, { cards, edges }), [focused, cards, edges]);
  const surroundings = useMemo(() => ({ plain, lit }), [plain, lit]);
  const nodes = useMemo(() => [...cards.values()].filter((card) => !card.hidden).map(nodeOf), [cards]);
  // A read-only picture sits in somebody's page, which the wheel must go on scrolling.
  const embedded = useApp((state) => state.readOnly);
  useCamera(element);
  return (
    <div
      ref={element}
      className="canvas"
      data-canvas=""
      data-detail={detail}
      data-gesture={inHand}
      role="application"
      aria-label="Canvas. Arrow keys select a node. The Outline lists the same graph as text."
      tabIndex={0}
      onPointerDownCapture={onPointerDown}
      onTouchStartCapture={onTouchStart}
      onPointerOver={onPointerOver}
      onPointerLeave={() => pointedAt.set({ node: undefined })}
      onDoubleClick={onDoubleClick}
      onContextMenu={onContextMenu}
      onKeyDown={(event) => {
        if (event.target === event.currentTarget && handleKey(event)) event.preventDefault();
      }}
    >
      <Surroundings value={surroundings}>
        <ReactFlow
          nodes={nodes}
          nodeTypes={nodeTypes}
          onlyRenderVisibleElements={nodes.length > mostCardsUnculled}
          minZoom={zoomRange.min}
          maxZoom={zoomRange.max}
          preventScrolling={!embedded}
          onPaneClick={onBackgroundClick}
          proOptions={proOptions}
          {...gesturesOfOurOwn}
        >
          {!plain && <Background gap={24} size={1.4} color="var(--canvas-dot)" bgColor="var(--canvas)" />}
          <ViewportPortal>
            <Annotations />
            <Outlines />
            <Edges plain={plain} />
            <Marquee />
          </ViewportPortal>
        </ReactFlow>
      </Surroundings>
      {designId !== null && cards.size + annotations.length === 0 && <EmptyCanvas />}
      <SelectionBar />
      <Notices />
      <Toolbar />
      {layers.minimap && <Minimap />}
      <GestureHint />
      <Announcement />
    </div>
  );
}

/** React Flow pans, zooms and culls. Its own dragging would revisit every node in each frame. */
const gesturesOfOurOwn = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  zoomOnDoubleClick: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
};

function Announcement() {
  const selection = useApp((state) => state.selection);
  const edge = selection.kind === "link" ? edgeOf(selection) : undefined;
  const port = selection.kind === "nodes" && selection.port ? `, port ${selection.port}` : "";
  const annotation = useStore(graph, (state) => (selection.kind === "annotation" ? state.annotations[selection.index] : undefined));
  const writing = useStore(view, (state) => state.writing !== null);
  return (
    <p className="visually-hidden" aria-live="polite">
      {annotation && !writing && `${annotation.kind}: ${annotation.text}`}
      {edge ? `${edge.source} ${edge.label} ${edge.target}` : selectedNodes(selection).slice(0, 10).join(", ") + port}
    </p>
  );
}
