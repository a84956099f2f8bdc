import type { ReactNode } from "react";

const tones: Record<string, string> = { added: "success", removed: "error", renamed: "note", retyped: "note", changed: "warning", fixed: "success" };

interface ChangeRowProps {
  /** That of a change, the severity of a new problem, or "fixed". */
  kind: string;
  text: string;
  isCurrent?: boolean;
  onClick?(): void;
}

export function ChangeRow({ kind, text, isCurrent, onClick }: ChangeRowProps): ReactNode {
  const Row = onClick ? "button" : "div";
  return (
    <Row className="row change" data-change={kind} aria-current={isCurrent} onClick={onClick}>
      <span className="badge" data-tone={tones[kind] ?? kind}>
        {kind}
      </span>{" "}
      <span>{text}</span>
    </Row>
  );
}
