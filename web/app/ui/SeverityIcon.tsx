import { CircleCheck, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "error" | "warning" | "note" | "success";

const icons = { error: CircleX, warning: TriangleAlert, note: Info, success: CircleCheck };

export function SeverityIcon({ severity, size = 14 }: { severity: Tone; size?: number }): ReactNode {
  const Icon = icons[severity];
  return <Icon className="severity-icon" data-tone={severity} size={size} role="img" aria-label={severity} aria-hidden={false} />;
}
