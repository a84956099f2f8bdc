import { flushSync } from "react-dom";
import { paneOf } from "../commands/focus";
import { registerCommands } from "../commands/registry";
import { focusArea } from "./focus";
import { type Area, defaultPanes, isShown, panes, showArea } from "./panes";
import { chooseTheme, isDark } from "./theme";

const areas: Area[] = ["left", "canvas", "comparison", "inspector", "text", "bottom"];

function toggle(area: Exclude<Area, "canvas" | "comparison">): void {
  if (isShown(panes.get(), area)) return panes.set({ [`${area}Open`]: false, ...(area !== "bottom" && { alone: null }), narrowArea: "canvas" });
  flushSync(() => showArea(area));
  focusArea(area);
}

function toggleAlone(area: "canvas" | "text"): void {
  const { alone, narrow } = panes.get();
  flushSync(() => panes.set(narrow ? { narrowArea: area } : { alone: alone === area ? null : area }));
  if (isShown(panes.get(), area)) focusArea(area);
}

function focusNext(step: number): void {
  const shown = areas.filter((area) => isShown(panes.get(), area));
  const current = paneOf(document.activeElement);
  const next = shown.at((shown.findIndex((area) => area === current) + step) % shown.length);
  if (next) focusArea(next);
}

const view = { group: "View", whileTyping: true };

registerCommands(
  { ...view, id: "view.left", title: "Show or hide the sidebar", keys: ["Mod+B"], run: () => toggle("left") },
  { ...view, id: "view.inspector", title: "Show or hide the inspector", run: () => toggle("inspector") },
  { ...view, id: "view.text", title: "Show or hide the text", run: () => toggle("text") },
  { ...view, id: "view.bottom", title: "Show or hide the bottom panel", keys: ["Mod+J"], run: () => toggle("bottom") },
  { ...view, id: "view.canvasAlone", title: "Give the canvas the full width", keys: ["Mod+."], run: () => toggleAlone("canvas") },
  { ...view, id: "view.textAlone", title: "Give the text the full width", keys: ["Mod+E"], run: () => toggleAlone("text") },
  { ...view, id: "view.nextPane", title: "Focus the next pane", keys: ["F6"], run: () => focusNext(1) },
  { ...view, id: "view.previousPane", title: "Focus the previous pane", keys: ["Shift+F6"], run: () => focusNext(-1) },
  { ...view, id: "view.reset", title: "Reset the panes", run: () => panes.set({ ...defaultPanes, alone: null }) },
  { ...view, id: "theme.toggle", title: "Switch between light and dark", run: () => chooseTheme(isDark() ? "light" : "dark") },
  { ...view, id: "theme.system", title: "Follow the system's theme", run: () => chooseTheme("system") },
);
