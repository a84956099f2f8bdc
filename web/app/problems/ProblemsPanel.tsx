import { ChevronDown, CircleCheck, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../base/store";
import { count, sentence } from "../base/words";
import { retry } from "../client/call";
import { type Fix, problemFixes } from "../client/fixes";
import { useApp } from "../state/app";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { MenuButton } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { moveFocus } from "../ui/roving";
import { ProblemRow } from "./ProblemRow";
import { ToleranceNotice } from "./readers";

const mostRows = 200;

export function ProblemsPanel(): ReactNode {
  const analysis = useApp((state) => state.analysis);
  const error = useApp((state) => state.analysisError);
  const found = useStore(problemFixes, (state) => state);
  if (error) {
    return (
      <Notice
        tone="error"
        action={
          <Button size="small" onClick={retry}>
            Check again
          </Button>
        }
      >
        {sentence(error)}
      </Notice>
    );
  }
  if (!analysis) return null;
  if (analysis.problems.length === 0) {
    return (
      <Empty icon={CircleCheck} title="No problems">
        The blueprint is checked as you edit.
      </Empty>
    );
  }
  const unlisted = analysis.errors + analysis.warnings + analysis.notes - mostRows;
  return (
    <div className="scroll">
      <ToleranceNotice />
      <ul className="problems plain-list" onKeyDown={(event) => moveFocus(event, ".problem-place", "vertical")}>
        {analysis.problems.slice(0, mostRows).map((problem, i) => (
          <ProblemRow key={i} problem={problem}>
            {found.problems === analysis.problems && <FixButtons fixes={found.fixes[i] ?? []} />}
          </ProblemRow>
        ))}
      </ul>
      {unlisted > 0 && <p className="problems-more">{count(unlisted, "more problem")} will be listed as these are fixed.</p>}
    </div>
  );
}

function FixButtons({ fixes: [best, ...others] }: { fixes: Fix[] }): ReactNode {
  if (!best) return null;
  return (
    <>
      <Button size="small" icon={Wrench} className="problem-fix" title={best.title} data-fix onClick={() => best.run()}>
        <span className="truncate">{best.title}</span>
      </Button>
      {others.length > 0 && <MenuButton size="small" icon={ChevronDown} label="Other fixes" items={others.map(({ title, run }) => ({ label: title, run }))} />}
    </>
  );
}
