import { type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "../base/words";
import { ChangeRow } from "../changes/ChangeRow";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { moveFocus } from "../ui/roving";
import type { Entries, Entry } from "./entries";

const rowsAtATime = 200;

interface ListProps {
  entries: Entries;
  caveats: string[];
  lit: ReadonlySet<Entry>;
  /** The lit rows are brought into view whenever this is another object. */
  reveal: unknown;
  onPick(entry: Entry): void;
}

export function ComparisonList({ entries: { changes, newProblems, fixedProblems }, caveats, lit, reveal, onPick }: ListProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (reveal) element.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [reveal]);
  const rows = { lit, onPick };
  return (
    <div ref={element} className="scroll changes-meaning" role="group" aria-label="Changes by meaning" tabIndex={0} onKeyDown={(event) => moveFocus(event, ".change", "vertical")?.click()}>
      {caveats.map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      <Section title={changes.length > 0 ? count(changes.length, "change") : "No change in meaning"} entries={changes} {...rows} />
      {newProblems.length > 0 && <Section title={count(newProblems.length, "new problem")} entries={newProblems} {...rows} />}
      {fixedProblems.length > 0 && <Section title={`${count(fixedProblems.length, "problem")} fixed`} entries={fixedProblems} {...rows} />}
    </div>
  );
}

function Section({ title, entries, lit, onPick }: { title: string; entries: Entry[] } & Pick<ListProps, "lit" | "onPick">): ReactNode {
  const [most, setMost] = useState(rowsAtATime);
  const shown = entries.filter((entry, i) => i < most || lit.has(entry));
  return (
    <>
      <p className="section-title">{title}</p>
      {shown.map((entry) => (
        <ChangeRow key={entry.key} kind={entry.kind} text={entry.text} isCurrent={lit.has(entry)} onClick={() => onPick(entry)} />
      ))}
      {shown.length < entries.length && (
        <Button size="small" variant="ghost" onClick={() => setMost(most + rowsAtATime)}>
          Show more of the other {(entries.length - shown.length).toLocaleString("en")}
        </Button>
      )}
    </>
  );
}
