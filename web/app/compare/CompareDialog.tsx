import { FileInput, FileText, FolderOpen, History } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../base/store";
import { tasks } from "../base/tasks";
import { saving } from "../drafts/autosave";
import { listDrafts } from "../drafts/drafts";
import { SavedAt } from "../drafts/DraftsDialog";
import type { DraftSummary } from "../drafts/record";
import { showArea } from "../frame/panes";
import { EntryDialog } from "../open/EntryDialog";
import { useDroppedFiles } from "../open/DropZone";
import { type Offered, chooseFiles } from "../open/sources";
import { type OtherVersion, app } from "../state/app";
import { changedPaths, fileAt } from "../state/content";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { moveFocus } from "../ui/roving";
import { useAction } from "../ui/useAction";
import { asOpened, fromDraft, fromFiles, fromLink } from "./versions";
import "./CompareDialog.css";

export function CompareDialog({ onClose }: { onClose(): void }): ReactNode {
  const [drafts, setDrafts] = useState<DraftSummary[]>([]);
  const [link, setLink] = useState("");
  const [tie, setTie] = useState<{ offered: Offered[]; candidates: string[] } | null>(null);
  const { busy, failure, attempt } = useAction();
  const task = useStore(tasks, ({ running }) => running[0]);
  const progress = useStore(tasks, (state) => state.progress);
  useEffect(() => void listDrafts().then((all) => setDrafts(all.filter(({ id }) => id !== saving.get().slot.id))), []);

  const compareWith = (other: OtherVersion): void => {
    onClose();
    app.set({ other });
    showArea("comparison");
  };
  const takeFiles = async (offered: Offered[], entry?: string): Promise<void> => {
    if (offered.length === 0) return;
    const found = await fromFiles(offered, entry);
    if (Array.isArray(found)) setTie({ offered, candidates: found });
    else compareWith(found);
  };
  useDroppedFiles((dropped) => attempt(async () => takeFiles(await dropped)));

  if (tie) {
    return <EntryDialog candidates={tie.candidates} isForComparison onClose={() => setTie(null)} onChoose={(entry) => attempt(() => takeFiles(tie.offered, entry))} />;
  }
  const { content, baseline, name } = app.get();
  const hasChanged = changedPaths(baseline, content.files).length > 0 && fileAt(baseline, content.entry) !== undefined;
  return (
    <Dialog title="Compare with…" holdsInput={link !== ""} onClose={onClose}>
      <p className="muted">Choose another version of “{name}”. Neither is changed, and nothing is uploaded.</p>
      <div className="compare-choices">
        <Button icon={FileInput} data-compare-file disabled={busy} onClick={() => attempt(async () => takeFiles(await chooseFiles()))}>
          A file, zip or CSAR…
        </Button>
        <Button icon={FolderOpen} data-compare-folder disabled={busy} onClick={() => attempt(async () => takeFiles(await chooseFiles({ folder: true })))}>
          A folder…
        </Button>
      </div>
      <form
        className="compare-choices"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(async () => compareWith(await fromLink(link)));
        }}
      >
        <input className="input" aria-label="A share link" placeholder="Paste a share link" data-compare-link value={link} onChange={(event) => setLink(event.target.value)} />
        <Button type="submit" variant="primary" disabled={busy || link.trim() === ""}>
          Compare
        </Button>
      </form>
      {task && <Notice tone="note">{`${task.label} ${progress}`}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
      {(hasChanged || drafts.length > 0) && (
        <div className="compare-drafts" role="group" aria-label="Drafts" onKeyDown={(event) => moveFocus(event, ".row", "vertical")}>
          <p className="section-title">Drafts</p>
          {hasChanged && (
            <button type="button" className="row draft-open" data-compare-opened onClick={() => compareWith(asOpened())}>
              <History size={15} className="muted" aria-hidden />
              This one, as it was opened
            </button>
          )}
          {drafts.map((draft) => (
            <button key={draft.id} type="button" className="row draft-open" data-compare-draft onClick={() => attempt(async () => compareWith(await fromDraft(draft.id)))}>
              <FileText size={15} className="muted" aria-hidden />
              <span className="truncate spacer">{draft.name}</span>
              <SavedAt time={draft.savedAt} />
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
