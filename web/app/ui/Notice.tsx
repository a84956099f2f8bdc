import type { ReactNode } from "react";
import { SeverityIcon, type Tone } from "./SeverityIcon";
import "./Notice.css";

/** A message that stays in its place, with room for a button. */
export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <SeverityIcon severity={tone} />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}
