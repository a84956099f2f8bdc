import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import type { AssistOption } from "../engine/protocol";

const mostShown = 100;
const margin = 8;

/** The options that hold the text, those that start with it first. */
export function matching(options: AssistOption[], typed: string): AssistOption[] {
  const wanted = typed.trim().toLowerCase();
  const place = (option: AssistOption): number => option.text.toLowerCase().indexOf(wanted);
  return [...options.filter((option) => place(option) === 0), ...options.filter((option) => place(option) > 0)].slice(0, mostShown);
}

interface OptionListProps {
  id: string;
  label: string;
  anchor: RefObject<HTMLElement | null>;
  options: AssistOption[];
  active: number;
  onPick(text: string): void;
}

/** The suggestions of a text field, which keeps the focus. */
export function OptionList({ id, label, anchor, options, active, onPick }: OptionListProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [list, field] = [ref.current, anchor.current];
    if (!list || !field) return undefined;
    const follow = (): void => place(list, field.getBoundingClientRect());
    list.togglePopover(true);
    follow();
    list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    addEventListener("scroll", follow, true);
    return () => removeEventListener("scroll", follow, true);
  });
  return (
    <div ref={ref} id={id} popover="manual" className="popover floating options" role="listbox" aria-label={label} tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
      {options.map(({ text, detail, doc }, i) => (
        <button key={text} id={`${id}-${i}`} type="button" className="row" role="option" aria-selected={i === active} tabIndex={-1} title={doc} onClick={() => onPick(text)}>
          <span className="option-text mono truncate">{text}</span>
          {detail && <span className="option-detail truncate">{detail}</span>}
        </button>
      ))}
    </div>
  );
}

function place(list: HTMLElement, field: DOMRect): void {
  list.style.minWidth = `${field.width}px`;
  const fitsBelow = field.bottom + list.offsetHeight + margin < innerHeight;
  list.style.left = `${Math.max(margin, Math.min(field.left, innerWidth - list.offsetWidth - margin))}px`;
  list.style.top = `${fitsBelow ? field.bottom + 2 : field.top - list.offsetHeight - 2}px`;
}
