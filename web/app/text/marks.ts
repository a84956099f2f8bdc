import { type EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface TextRange {
  from: number;
  to: number;
}

export interface LineMarks {
  extension: Extension;
  /** The effect that marks the lines of these ranges, and no others. */
  set(ranges: TextRange[]): StateEffect<TextRange[]>;
}

function lineMarks(className: string): LineMarks {
  const effect = StateEffect.define<TextRange[]>();
  const mark = Decoration.line({ class: className });
  const extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, transaction) {
      const ranges = transaction.effects.findLast((e) => e.is(effect))?.value as TextRange[] | undefined;
      return ranges ? Decoration.set(ranges.flatMap((range) => markLines(transaction.state, range, mark)), true) : marks.map(transaction.changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { extension, set: (ranges) => effect.of(ranges) };
}

/** A line ending at either end of the range does not count as part of it. */
function markLines({ doc }: EditorState, range: TextRange, mark: Decoration): Range<Decoration>[] {
  let from = Math.min(range.from, doc.length);
  let to = Math.min(range.to, doc.length);
  if (from < to && doc.lineAt(from).to === from) from++;
  if (from < to && doc.lineAt(to).from === to) to--;
  const marks = [];
  for (let n = doc.lineAt(from).number, last = doc.lineAt(to).number; n <= last; n++) marks.push(mark.range(doc.line(n).from));
  return marks;
}

/** The lines of what is selected. */
export const chosenLines = lineMarks("cm-chosen-line");
/** The lines that an edit has just changed. */
export const flashedLines = lineMarks("cm-flashed-line");
