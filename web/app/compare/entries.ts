// What ties the list, the picture and the patch of a comparison together.
import type { PatchLine } from "../changes/patchLines";
import type { ComparisonItem, ComparisonLines, ComparisonProblem, ComparisonView } from "../engine/protocol";

/** A row of the list: a change, or a problem that is new or fixed. */
export interface Entry extends Omit<ComparisonItem, "kind"> {
  /** Stays the same while other things are edited. */
  key: string;
  kind: ComparisonItem["kind"] | ComparisonProblem["severity"] | "fixed";
}

export interface Entries {
  changes: Entry[];
  newProblems: Entry[];
  fixedProblems: Entry[];
}

export function entriesOf({ items, newProblems, fixedProblems }: ComparisonView): Entries {
  const seen = new Map<string, number>();
  const keyed = (entry: Omit<Entry, "key">): Entry => {
    const words = `${entry.kind} ${entry.text}`;
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return { ...entry, key: `${seen.get(words)} ${words}` };
  };
  const problem = ({ message, places, shapes }: ComparisonProblem, kind: Entry["kind"]): Entry => keyed({ kind, text: message, places, shapes, subject: [] });
  return {
    changes: items.map(keyed),
    newProblems: newProblems.map((each) => problem(each, each.severity)),
    fixedProblems: fixedProblems.map((each) => problem(each, "fixed")),
  };
}

function covers({ file, isOld, from, to }: ComparisonLines, line: PatchLine): boolean {
  return line.file === file && line.kind === (isOld ? "removed" : "added") && line.number >= from && line.number <= to;
}

/** The changed lines that state the entries. For one that has none, such as a new default, those of its subject. */
export function linesFor(entries: Entry[], lines: PatchLine[]): Set<PatchLine> {
  const within = (runs: ComparisonLines[]): PatchLine[] => lines.filter((line) => runs.some((run) => covers(run, line)));
  return new Set(
    entries.flatMap(({ places, subject }) => {
      const stated = within(places);
      return stated.length > 0 ? stated : within(subject);
    }),
  );
}

/** The changes that a line of the patch states most narrowly, or else those of the subject that it is in. */
export function entriesAt(line: PatchLine, changes: Entry[]): Entry[] {
  for (const runsOf of [(entry: Entry) => entry.places, (entry: Entry) => entry.subject]) {
    const lengths = changes.map((entry) => Math.min(...runsOf(entry).filter((run) => covers(run, line)).map(({ from, to }) => to - from)));
    const least = lengths.reduce((a, b) => Math.min(a, b), Infinity);
    if (least < Infinity) return changes.filter((_, i) => lengths[i] === least);
  }
  return [];
}
