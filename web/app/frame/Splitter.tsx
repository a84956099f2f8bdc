import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import { defaultPanes, panes, usePanes } from "./panes";
import "./Splitter.css";

type Size = "leftWidth" | "rightWidth" | "inspectorHeight" | "bottomHeight" | "patchHeight";

/** `sign` is 1 if the pane grows as the splitter moves right or down. `share` is the most of the window that it may take. */
const sizes: Record<Size, { label: string; sign: number; least: number; share: number }> = {
  leftWidth: { label: "Sidebar width", sign: 1, least: 200, share: 0.3 },
  rightWidth: { label: "Inspector and text width", sign: -1, least: 300, share: 0.6 },
  inspectorHeight: { label: "Inspector height", sign: 1, least: 100, share: 0.8 },
  bottomHeight: { label: "Bottom panel height", sign: -1, least: 100, share: 0.7 },
  patchHeight: { label: "Height of the list and the patch", sign: -1, least: 100, share: 0.7 },
};

const keyStep = 24;

export function Splitter({ size }: { size: Size }): ReactNode {
  const { label, sign, least, share } = sizes[size];
  const value = usePanes((state) => state[size]);
  const isWidth = size.endsWith("Width");
  const most = Math.round((isWidth ? innerWidth : innerHeight) * share);
  const grip = useRef(0);
  const resize = (to: number): void => panes.set({ [size]: Math.round(Math.max(least, Math.min(to, most))) });
  const along = (event: PointerEvent): number => sign * (isWidth ? event.clientX : event.clientY);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { [isWidth ? "ArrowLeft" : "ArrowUp"]: -1, [isWidth ? "ArrowRight" : "ArrowDown"]: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    resize(value + sign * step * keyStep);
  };
  return (
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isWidth ? "vertical" : "horizontal"}
      aria-valuenow={value}
      aria-valuemin={least}
      aria-valuemax={most}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = value - along(event);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) resize(grip.current + along(event));
      }}
      onDoubleClick={() => resize(defaultPanes[size])}
      onKeyDown={onKeyDown}
    />
  );
}
