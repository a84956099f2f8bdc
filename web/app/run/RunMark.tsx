import type { ReactNode } from "react";
import { useStore } from "../base/store";
import { useApp } from "../state/app";
import { isInside } from "../state/designs";
import type { Mark } from "./marks";
import { watch } from "./watch";
import "./RunMark.css";

/** A node's state in the watched deployment, for its card. */
export function RunMark({ node }: { node: string }): ReactNode {
  const mark = useStore(watch, ({ marks }) => marks.get(node));
  const inside = useApp(isInside);
  return mark && !inside && <MarkBadges mark={mark} />;
}

export function MarkBadges({ mark: { text, tone, busy, changes } }: { mark: Mark }): ReactNode {
  return (
    <span className="run-mark">
      <span className="badge" data-run-state={text} data-tone={busy ? "note" : tone} data-busy={busy || undefined}>
        {text}
      </span>
      {changes && (
        <span className="badge run-changes" data-run-changes title={`The plan: ${changes.add} to add, ${changes.change} to change, ${changes.remove} to destroy`}>
          <span data-tone={changes.add ? "success" : undefined}>+{changes.add}</span> <span data-tone={changes.change ? "warning" : undefined}>~{changes.change}</span>{" "}
          <span data-tone={changes.remove ? "error" : undefined}>−{changes.remove}</span>
        </span>
      )}
    </span>
  );
}
