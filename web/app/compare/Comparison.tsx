import { GitCompare } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { sentence } from "../base/words";
import { type PatchLine, patchLines } from "../changes/patchLines";
import { PatchView } from "../changes/PatchView";
import { useQuery } from "../client/useQuery";
import type { ComparisonView } from "../engine/protocol";
import { usePanes } from "../frame/panes";
import { Splitter } from "../frame/Splitter";
import { type OtherVersion, app, select, useApp } from "../state/app";
import { selectedNodes, selectionOf } from "../state/selection";
import { Empty } from "../ui/Empty";
import { ListDetail } from "../ui/ListDetail";
import { Notice } from "../ui/Notice";
import { ComparisonBar } from "./ComparisonBar";
import { ComparisonList } from "./ComparisonList";
import { ComparisonPicture } from "./ComparisonPicture";
import { type Entry, entriesAt, entriesOf, linesFor } from "./entries";
import "./Comparison.css";

/** The draft and another version: one picture, above the list and the patch. */
export function Comparison({ other }: { other: OtherVersion }): ReactNode {
  const { data: view, error, stale } = useQuery("compare", { isNewer: other.isNewer }, other.content);
  return (
    <div className="comparison" data-comparison aria-busy={stale}>
      <ComparisonBar other={other} view={stale ? undefined : view} />
      {error && <Notice tone="error">{sentence(error)}</Notice>}
      {view ? <Parts view={view} scene={other.content} /> : !error && <Empty title="Comparing…" />}
    </div>
  );
}

/** What the user has last clicked. The other two parts bring it into view. */
interface Picked {
  keys: string[];
  part: "list" | "picture" | "patch";
}

function Parts({ view, scene }: { view: ComparisonView; scene: unknown }): ReactNode {
  const entries = useMemo(() => entriesOf(view), [view]);
  const lines = useMemo(() => patchLines(view.patch), [view.patch]);
  const height = usePanes((state) => state.patchHeight);
  const selection = useApp((state) => state.selection);
  const [picked, setPicked] = useState<Picked | null>(null);
  useEffect(() => app.subscribe((now, before) => now.selection !== before.selection && now.selectionOrigin === "text" && setPicked(null)), []);

  const lit = useMemo(() => {
    const names = new Set(selectedNodes(selection));
    const cards = Object.keys(view.nodes).filter((shape) => names.has(view.nodes[shape] ?? ""));
    const keys = new Set(picked?.keys);
    const chosen = picked ? Object.values(entries).flat().filter(({ key }: Entry) => keys.has(key)) : entries.changes.filter(({ shapes }) => shapes.some((shape) => cards.includes(shape)));
    const shapes: string[] = chosen.length > 0 ? chosen.flatMap((entry: Entry) => entry.shapes.slice(0, 1)) : cards;
    return { entries: new Set<Entry>(chosen), shapes, lines: linesFor(chosen, lines) };
  }, [view, entries, lines, picked, selection]);

  const pick = (part: Picked["part"], chosen: Entry[], node?: string): void => {
    setPicked({ part, keys: chosen.map(({ key }) => key) });
    const target = chosen.find((entry) => entry.target)?.target;
    select(node !== undefined ? { kind: "nodes", names: [node] } : target ? selectionOf(target) : { kind: "none" });
  };
  const pickShape = (shape: string): void => pick("picture", entries.changes.filter(({ shapes }) => shapes.includes(shape)), view.nodes[shape]);
  const pickLine = (line: PatchLine): void => pick("patch", entriesAt(line, entries.changes));
  const revealFor = (part: Picked["part"]): unknown => (picked?.part === part ? undefined : (picked ?? selection));
  return (
    <>
      <ComparisonPicture svg={view.svg} scene={scene} lit={lit.shapes} reveal={revealFor("picture")} onPick={pickShape} />
      <Splitter size="patchHeight" />
      <div className="comparison-details" style={{ flexBasis: height }}>
        <ListDetail list={<ComparisonList entries={entries} caveats={view.caveats} lit={lit.entries} reveal={revealFor("list")} onPick={(entry) => pick("list", [entry])} />}>
          {view.patch ? <PatchView lines={lines} lit={lit.lines} reveal={revealFor("patch")} onPick={pickLine} /> : <Empty icon={GitCompare} title="The files are the same" />}
        </ListDetail>
      </div>
    </>
  );
}
