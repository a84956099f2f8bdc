import { Background, ReactFlow, ReactFlowProvider, useReactFlow, useViewportStore, ViewportPortal } from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { zoomRange } from "../canvas/picture/camera";
import { centre, encloses } from "../canvas/picture/geometry";
import type { GraphBox } from "../engine/protocol";
import { useIsDark } from "../frame/useIsDark";
import { IconButton } from "../ui/Button";
import { boxAround, light, mount, parseDrawing, shapeAt } from "./drawing";

const proOptions = { hideAttribution: true };
/** The least zoom at which names can be read, and that at which marks can still be told apart. */
const leastZoom = { names: 0.55, marks: 0.3 };
const margin = 24;

interface PictureProps {
  svg: string;
  /** The view is framed afresh whenever this is another object. */
  scene: unknown;
  lit: string[];
  /** The lit shapes are brought into view whenever this is another object. */
  reveal: unknown;
  /** The shape is empty for a click beside all shapes. */
  onPick(shape: string): void;
}

export function ComparisonPicture(props: PictureProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Board {...props} />
    </ReactFlowProvider>
  );
}

function Board({ svg, scene, lit, reveal, onPick }: PictureProps): ReactNode {
  const flow = useReactFlow();
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);
  const drawing = useMemo(() => parseDrawing(svg), [svg]);
  const [host, setHost] = useState<HTMLDivElement | null>(null);
  const isDark = useIsDark();
  /** The scene in which the view was last moved by hand or by a pick. Until then it follows the picture's size. */
  const steered = useRef<unknown>(null);
  const isReady = host !== null && flow.viewportInitialized && width > 0;

  const zoomFor = (box: GraphBox): number => Math.min(1, (width - margin) / box.width, (height - margin) / box.height);
  const show = (box: GraphBox, wanted = zoomFor(box)): void => {
    const zoom = Math.max(wanted, zoomRange.min);
    void flow.setViewport({ x: Math.round(width / 2 - centre(box).x * zoom), y: Math.round(height / 2 - centre(box).y * zoom), zoom });
  };
  const frame = useEffectEvent(() => {
    const [all, changed] = [drawing.bounds, boxAround(drawing, ".marked")];
    if (!changed || zoomFor(all) >= leastZoom.names) show(all);
    else if (zoomFor(changed) >= leastZoom.marks) show(changed, Math.min(zoomFor(changed) * 0.9, 0.8));
    else show(boxAround(drawing, ".marked[data-shape^=card]", 1) ?? changed, leastZoom.names);
  });
  const bringIntoView = useEffectEvent(() => {
    const box = boxAround(drawing, "[data-lit]");
    const { x, y, zoom } = flow.getViewport();
    if (!box || (zoom >= leastZoom.marks && encloses({ x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom }, box))) return;
    steered.current = scene;
    show(box, Math.min(Math.max(zoom, leastZoom.names), zoomFor(box)));
  });
  const steer = (move: () => unknown) => (): void => {
    steered.current = scene;
    void move();
  };

  useLayoutEffect(() => (host ? mount(host, drawing) : undefined), [host, drawing, isDark]);
  useLayoutEffect(() => light(drawing, lit), [host, drawing, lit, width]);
  useLayoutEffect(() => {
    if (isReady && steered.current !== scene) frame();
  }, [isReady, drawing, scene, width, height]);
  useEffect(() => {
    if (reveal) bringIntoView();
  }, [reveal]);

  return (
    <div className="comparison-picture" data-comparison-picture>
      <ReactFlow
        id="comparison"
        minZoom={zoomRange.min}
        maxZoom={zoomRange.max}
        proOptions={proOptions}
        disableKeyboardA11y
        deleteKeyCode={null}
        selectionKeyCode={null}
        panActivationKeyCode={null}
        onMove={(event) => event && (steered.current = scene)}
        onClick={(event) => onPick(shapeAt(event.nativeEvent))}
      >
        <Background gap={24} size={1.4} color="var(--canvas-dot)" bgColor="var(--canvas)" />
        <ViewportPortal>
          <div ref={setHost} className="comparison-drawing" style={{ left: drawing.bounds.x, top: drawing.bounds.y }} />
        </ViewportPortal>
      </ReactFlow>
      <div className="canvas-bar canvas-toolbar" role="group" aria-label="View">
        <IconButton icon={Maximize} label="Show the whole picture" onClick={steer(() => show(drawing.bounds))} />
        <IconButton icon={Minus} label="Zoom out" onClick={steer(() => flow.zoomOut())} />
        <IconButton icon={Plus} label="Zoom in" onClick={steer(() => flow.zoomIn())} />
      </div>
    </div>
  );
}
