import type { ComponentType } from "react";
import { flushSync } from "react-dom";
import { registerCommands } from "../commands/registry";
import { focusArea } from "./focus";
import { type Area, panes, showArea } from "./panes";

/** A view in one of the frame's areas. Those on the left and at the bottom are tabs. */
export interface Panel {
  id: string;
  area: Area;
  title: string;
  order: number;
  component: ComponentType;
  /** Drawn behind the title of the tab. */
  badge?: ComponentType;
  keys?: string[];
  /** Whether there is anything in it to go to. */
  when?: () => boolean;
}

const panels: Panel[] = [];
const topBarItems: ComponentType[] = [];

export function registerPanel(panel: Panel): void {
  panels.push(panel);
  panels.sort((a, b) => a.order - b.order);
  registerCommands({ id: `show.${panel.id}`, title: `Go to ${panel.title}`, group: "View", keys: panel.keys, when: panel.when, whileTyping: true, run: () => focusPanel(panel) });
}

export function panelsIn(area: Area): Panel[] {
  return panels.filter((panel) => panel.area === area);
}

/** Brings a panel into view. It is in the page when this returns, so it can be focused. */
export function showPanel(id: string): void {
  const area = panels.find((panel) => panel.id === id)?.area;
  if (!area) return;
  flushSync(() => {
    if (area === "left" || area === "bottom") panes.set({ [`${area}Tab`]: id });
    showArea(area);
  });
}

function focusPanel({ id, area }: Panel): void {
  showPanel(id);
  focusArea(area);
}

/** Adds a control to the right end of the top bar. */
export function registerTopBarItem(item: ComponentType): void {
  topBarItems.push(item);
}

export function registeredTopBarItems(): readonly ComponentType[] {
  return topBarItems;
}
