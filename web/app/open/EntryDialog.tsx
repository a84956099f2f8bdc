import { FileCode } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog";
import { moveFocus } from "../ui/roving";

interface EntryDialogProps {
  candidates: string[];
  onChoose(entry: string): void;
  onClose(): void;
}

export function EntryDialog({ candidates, onChoose, onClose }: EntryDialogProps): ReactNode {
  const choose = (entry: string): void => {
    onClose();
    onChoose(entry);
  };
  return (
    <Dialog title="Which is the main file?" onClose={onClose}>
      <p className="muted">Each of these could be the blueprint. The others stay in Files.</p>
      <div onKeyDown={(event) => moveFocus(event, ".row", "vertical")}>
        {candidates.map((path) => (
          <button key={path} type="button" className="row" data-autofocus onClick={() => choose(path)}>
            <FileCode size={14} className="muted" aria-hidden />
            {/* Long paths differ at their ends, so they are cut at the start. */}
            <span className="truncate" dir="rtl" title={path}>
              <bdi>{path}</bdi>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
