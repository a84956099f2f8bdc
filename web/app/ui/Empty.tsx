import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import "./Empty.css";

/** Fills a panel that has nothing to show, and says what would appear there. */
export function Empty({ icon: Icon, title, children }: { icon?: LucideIcon; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      {Icon && <Icon size={20} aria-hidden />}
      <p className="empty-title">{title}</p>
      {children}
    </div>
  );
}
