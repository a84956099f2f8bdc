import { type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "../base/words";
import type { PatchLine } from "./patchLines";
import "./PatchView.css";

const mostLines = 2000;

interface PatchProps {
  lines: PatchLine[];
  lit?: ReadonlySet<PatchLine>;
  /** The lit lines are brought into view whenever this is another object. */
  reveal?: unknown;
  /** Takes a click on an added or a removed line. */
  onPick?(line: PatchLine): void;
}

/** A unified diff. Of a long one it shows the start, or the part with the lit lines. */
export function PatchView({ lines, lit, reveal, onPick }: PatchProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [part, setPart] = useState(0);
  const firstLit = lines.findIndex((line) => lit?.has(line));
  if (reveal && firstLit >= 0 && Math.floor(firstLit / mostLines) !== part) setPart(Math.floor(firstLit / mostLines));
  const start = part * mostLines < lines.length ? part * mostLines : 0;
  useEffect(() => {
    const box = element.current;
    const first = box?.querySelector<HTMLElement>("[data-lit]");
    if (reveal && box && first) box.scrollBy({ top: first.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 3 });
  }, [reveal]);
  const pick = (line: PatchLine): void => {
    if (line.number > 0 && getSelection()?.isCollapsed) onPick?.(line);
  };
  return (
    <div ref={element} className="scroll patch mono" role="group" aria-label="Unified diff" tabIndex={0} data-patch>
      {start > 0 && <div data-line="file">{lines[start]?.file}</div>}
      {start > 0 && <div data-line="hunk">{count(start, "earlier line")} in the downloaded patch</div>}
      {lines.slice(start, start + mostLines).map((line, i) => (
        <div key={start + i} data-line={line.kind} data-lit={lit?.has(line) || undefined} onClick={() => pick(line)}>
          {line.text}
        </div>
      ))}
      {lines.length > start + mostLines && <div data-line="hunk">{count(lines.length - start - mostLines, "more line")} in the downloaded patch</div>}
    </div>
  );
}
