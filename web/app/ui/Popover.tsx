import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import "./Popover.css";

export type Anchor = Element | { x: number; y: number };

interface PopoverProps {
  anchor: Anchor;
  label: string;
  role?: "dialog" | "menu";
  className?: string;
  onClose(): void;
  onKeyDown?(event: KeyboardEvent<HTMLElement>): void;
  children: ReactNode;
}

const gap = 4;
const margin = 8;

/** A box beside an element or a point. It takes the focus and gives it back; Escape or a click outside closes it. */
export function Popover({ anchor, label, role = "dialog", className = "", onClose, onKeyDown, children }: PopoverProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const reposition = useEffectEvent((box: HTMLElement) => place(box, anchor));
  const closeIfOutside = useEffectEvent(({ target }: PointerEvent) => {
    if (!(target instanceof Element) || (anchor instanceof Element && anchor.contains(target))) return;
    // A click in a later popover, such as this one's menu, is not outside.
    const clicked = target.closest(".popover");
    if (!clicked || (ref.current?.compareDocumentPosition(clicked) ?? 0) & Node.DOCUMENT_POSITION_PRECEDING) onClose();
  });

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const before = document.activeElement;
    box.showPopover();
    reposition(box);
    (box.querySelector<HTMLElement>("[data-autofocus], input, textarea, select, button:enabled") ?? box).focus();
    const observer = new ResizeObserver(() => reposition(box));
    observer.observe(box);
    const onPointerDown = (event: PointerEvent): void => closeIfOutside(event);
    document.addEventListener("pointerdown", onPointerDown, true);
    return () => {
      observer.disconnect();
      document.removeEventListener("pointerdown", onPointerDown, true);
      if (box.contains(document.activeElement) && before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      ref={ref}
      popover="manual"
      className={`popover floating ${className}`}
      role={role}
      aria-label={label}
      tabIndex={-1}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        onClose();
      }}
    >
      {children}
    </div>
  );
}

function place(box: HTMLElement, anchor: Anchor): void {
  if (anchor instanceof Element && !anchor.isConnected) return;
  const at = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y);
  const { offsetWidth: width, offsetHeight: height } = box;
  const left = at.left + width + margin <= innerWidth ? at.left : at.right - width;
  const fitsBelow = at.bottom + gap + height + margin <= innerHeight;
  const top = fitsBelow || at.top - gap - height < margin ? at.bottom + gap : at.top - gap - height;
  box.style.left = `${Math.max(margin, Math.min(left, innerWidth - width - margin))}px`;
  box.style.top = `${Math.max(margin, Math.min(top, innerHeight - height - margin))}px`;
}
