import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "../engine/protocol";
import { baseName } from "../state/content";
import { SeverityIcon } from "../ui/SeverityIcon";
import { goToProblem } from "./navigation";
import "./ProblemRow.css";

interface ProblemRowProps {
  problem: Problem;
  onGo?(): void;
  children?: ReactNode;
}

export function ProblemRow({ problem, onGo, children }: ProblemRowProps): ReactNode {
  const { severity, code, message, hint, span } = problem;
  const go = (): void => {
    onGo?.();
    goToProblem(problem);
  };
  return (
    <li className="problem" data-problem={code} data-severity={severity}>
      <button type="button" className="problem-place" onClick={go}>
        <SeverityIcon severity={severity} />
        <span className="problem-text">
          {message} {hint && <span className="problem-hint">{hint}</span>}
        </span>
        <span className="problem-code">{code}</span>
        {span && (
          <span className="problem-line mono" title={span.file}>
            {baseName(span.file)}:{span.line}
          </span>
        )}
      </button>
      {children}
      <a className="problem-rule" href={`../docs/rules/#${code}`} target="_blank" rel="noreferrer" title={`About ${code}`} aria-label={`About ${code}`}>
        <BookOpen size={14} aria-hidden />
      </a>
    </li>
  );
}
