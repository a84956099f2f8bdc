import { call } from "../client/call";
import { showDesignOf } from "../client/designs";
import type { Problem } from "../engine/protocol";
import { app, select } from "../state/app";
import { shownFile } from "../state/designs";
import { reveal, selectionOf } from "../state/selection";

/** Selects the card, the field and the line of a problem, in the design that its file belongs to. */
export function goToProblem(problem: Problem): void {
  const { span } = problem;
  if (!span || span.readOnly || span.file === shownFile(app.get().content)) return selectProblem(problem);
  // The problem's node is one of the design that it was listed for.
  void showDesignOf(span.file).then((isAnother) => selectProblem(isAnother ? { span } : problem));
}

function selectProblem({ node, path, span }: Pick<Problem, "node" | "path" | "span">): void {
  if (node) select({ kind: "nodes", names: [node], path }, "problems");
  if (!span) return;
  reveal(span);
  if (node || span.readOnly) return;
  call("selectionAt", { file: span.file, offset: span.from }).then(
    (found) => found && select(selectionOf(found), "problems"),
    () => undefined, // the line is shown; a failed engine is reported in Problems
  );
}

let visited = -1;

export function goToNextProblem(step: number): void {
  const problems = app.get().analysis?.problems ?? [];
  visited = visited + step < 0 ? problems.length - 1 : (visited + step) % Math.max(problems.length, 1);
  const problem = problems[visited];
  if (problem) goToProblem(problem);
}
