import { FileCode } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog";
import { moveFocus } from "../ui/roving";
import { distinctParts } from "./choices";
import "./EntryDialog.css";

interface EntryDialogProps {
  candidates: string[];
  isForComparison?: boolean;
  onChoose(entry: string): void;
  onClose(): void;
}

export function EntryDialog({ candidates, isForComparison = false, onChoose, onClose }: EntryDialogProps): ReactNode {
  const choose = (entry: string): void => {
    onClose();
    onChoose(entry);
  };
  const parts = distinctParts(candidates);
  return (
    <Dialog title="Which is the main file?" onClose={onClose}>
      <p className="muted">Each of these could be {isForComparison ? "the other version." : "the blueprint. The others stay in Files."}</p>
      <div onKeyDown={(event) => moveFocus(event, ".row", "vertical")}>
        {candidates.map((path, i) => (
          <button key={path} type="button" className="row" title={path} data-autofocus onClick={() => choose(path)}>
            <FileCode size={14} className="muted" aria-hidden />
            <span className="entry-path spacer">
              {/* Long paths differ at their ends, so they are cut at the start. */}
              <span className="truncate" dir="rtl">
                <bdi>{parts[i]?.distinct}</bdi>
              </span>
              <span className="truncate muted">{parts[i]?.rest}</span>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
