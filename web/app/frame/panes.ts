import { readPreference, writePreference } from "../base/preferences";
import { createStore, useStore } from "../base/store";

export type Area = "left" | "canvas" | "comparison" | "inspector" | "text" | "bottom";

/** What is remembered between visits. Sizes are in pixels. */
interface Remembered {
  leftWidth: number;
  rightWidth: number;
  inspectorHeight: number;
  bottomHeight: number;
  patchHeight: number;
  leftOpen: boolean;
  inspectorOpen: boolean;
  textOpen: boolean;
  bottomOpen: boolean;
  leftTab: string;
  bottomTab: string;
}

export interface Panes extends Remembered {
  /** The pane that has the full width, if any. */
  alone: "canvas" | "text" | null;
  /** The comparison stands in the place of the canvas and the sidebar. */
  comparing: boolean;
  /** A narrow window shows one area at a time. */
  narrow: boolean;
  narrowArea: Area;
}

export const defaultPanes: Remembered = {
  leftWidth: 240,
  rightWidth: Math.min(480, Math.max(340, Math.round(innerWidth / 3))),
  inspectorHeight: Math.max(200, Math.round(innerHeight * 0.46)),
  bottomHeight: 260,
  patchHeight: 280,
  leftOpen: true,
  inspectorOpen: true,
  textOpen: true,
  bottomOpen: false,
  leftTab: "",
  bottomTab: "",
};

const narrowWindow = matchMedia("(width < 900px)");

export const panes = createStore<Panes>({ ...defaultPanes, ...remembered(), alone: null, comparing: false, narrow: narrowWindow.matches, narrowArea: "canvas" });

narrowWindow.addEventListener("change", ({ matches }) => panes.set({ narrow: matches }));
panes.subscribe((state) => writePreference("panes", JSON.stringify(state, Object.keys(defaultPanes))));

export function usePanes<Part>(selector: (state: Panes) => Part): Part {
  return useStore(panes, selector);
}

export function isShown(state: Panes, area: Area): boolean {
  if (area === "comparison") return state.comparing && isShown({ ...state, comparing: false }, "canvas");
  if (state.comparing && isCovered(state, area)) return false;
  if (state.narrow) return state.narrowArea === area;
  if (area === "bottom") return state.bottomOpen;
  if (state.alone) return state.alone === area;
  return area === "canvas" || state[`${area}Open`];
}

const isCovered = (state: Panes, area: Area): boolean => area === "canvas" || (area === "left" && !state.narrow);

export function showArea(area: Area): void {
  if (isShown(panes.get(), area)) return;
  if (area === "comparison") return panes.set({ comparing: true, narrowArea: "canvas", ...(panes.get().alone === "text" && { alone: null }) });
  if (isCovered(panes.get(), area)) panes.set({ comparing: false });
  if (isShown(panes.get(), area)) return;
  panes.set({ narrowArea: area, ...(area !== "bottom" && { alone: null }), ...(area !== "canvas" && { [`${area}Open`]: true }) });
}

function remembered(): Partial<Remembered> {
  try {
    const stored = JSON.parse(readPreference("panes") ?? "{}") as Record<string, unknown>;
    return Object.fromEntries(Object.entries(defaultPanes).map(([key, value]) => [key, typeof stored[key] === typeof value ? stored[key] : value]));
  } catch {
    return {};
  }
}
