import { type InputHTMLAttributes, useState } from "react";
import { verbatim } from "./textInput";

interface ActiveRow {
  active: number;
  setActive: (index: number) => void;
  inputProps: InputHTMLAttributes<HTMLInputElement>;
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** Lets a search box steer a list whose id is `listId`, and whose rows' ids are that with their index. */
export function useActiveRow(listId: string, rows: number, take: (index: number) => void): ActiveRow {
  const [wanted, setActive] = useState(0);
  const active = Math.max(Math.min(wanted, rows - 1), 0);
  const onKeyDown = (event: React.KeyboardEvent): void => {
    const step = steps[event.key];
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (step === undefined) return take(active);
    const next = Math.max(Math.min(active + step, rows - 1), 0);
    setActive(next);
    document.getElementById(`${listId}${next}`)?.scrollIntoView({ block: "nearest" });
  };
  return {
    active,
    setActive,
    inputProps: {
      role: "combobox",
      "aria-expanded": true,
      "aria-controls": listId,
      "aria-activedescendant": rows > 0 ? `${listId}${active}` : undefined,
      autoComplete: "off",
      ...verbatim,
      onKeyDown,
    },
  };
}
