import { useEffect, useLayoutEffect } from "react";
import { paneOf } from "../commands/focus";
import { type Area, type Panes, isShown, panes } from "./panes";

/** The element that last had the focus in each pane, the latest pane last. */
const lastFocused = new Map<string, HTMLElement>();

export function focusArea(area: Area): void {
  const body = document.querySelector<HTMLElement>(`[data-area=${area}] .panel`);
  const usable = (selector: string): HTMLElement | undefined => [...(body?.querySelectorAll<HTMLElement>(selector) ?? [])].find((element) => element.checkVisibility());
  (usable(".cm-content") ?? usable("input, select, button:enabled:not([tabindex='-1']), [tabindex='0']") ?? body)?.focus();
}

/** Gives a draft that opens the focus, and moves it on when its pane is hidden. */
export function useFocusKeeping(state: Panes, draftId: string): void {
  useEffect(() => {
    addEventListener("focusin", remember);
    return () => removeEventListener("focusin", remember);
  }, []);
  useLayoutEffect(() => {
    const canvas = document.querySelector<HTMLElement>("[data-canvas]");
    lastFocused.clear();
    // A dialog that has opened the draft gives the focus back as it closes, so this comes after that.
    const frame = requestAnimationFrame(() => {
      if (document.querySelector("dialog[open], .popover")) return;
      if (canvas?.checkVisibility()) canvas.focus({ preventScroll: true, focusVisible: false });
      else rescueFocus();
    });
    return () => cancelAnimationFrame(frame);
  }, [draftId]);
  useLayoutEffect(() => {
    if (lastFocused.size > 0) rescueFocus();
  }, [state]);
}

function remember({ target }: FocusEvent): void {
  const pane = paneOf(target);
  if (pane === undefined || !(target instanceof HTMLElement)) return;
  lastFocused.delete(pane);
  lastFocused.set(pane, target);
}

function rescueFocus(): void {
  const { activeElement, body } = document;
  if (activeElement !== body && activeElement?.checkVisibility()) return;
  const earlier = [...lastFocused.values()].findLast((element) => element.checkVisibility());
  earlier?.focus({ preventScroll: true });
  if (earlier && document.activeElement === earlier) return;
  const areas: Area[] = ["canvas", "comparison", "text", "inspector", "left", "bottom"];
  focusArea(areas.find((area) => isShown(panes.get(), area)) ?? "canvas");
}
