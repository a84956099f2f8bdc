import type { KeyboardEvent } from "react";

/** Moves the focus among an element's items by the arrow keys, Home and End. It returns the item that now has it. */
export function moveFocus(event: KeyboardEvent<HTMLElement>, selector: string, direction: "horizontal" | "vertical"): HTMLElement | undefined {
  const [back, forward] = direction === "horizontal" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const at = items.findIndex((item) => item === event.target);
  const to = { [back]: Math.max(at, 0) - 1, [forward]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.defaultPrevented) return undefined;
  event.preventDefault();
  const item = items.at(to);
  item?.focus();
  return item;
}
