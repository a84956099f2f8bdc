import { FileText, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../base/store";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";
import { moveFocus } from "../ui/roving";
import { useAction } from "../ui/useAction";
import { openLatestDraft } from "./arrival";
import { saving } from "./autosave";
import { onDraftsChanged } from "./database";
import { deleteDraft, listDrafts, openDraft } from "./drafts";
import type { DraftSummary } from "./record";
import "./DraftsDialog.css";

export function DraftsDialog({ onClose }: { onClose(): void }): ReactNode {
  const [drafts, setDrafts] = useState<DraftSummary[] | null>(null);
  const openId = useStore(saving, (state) => state.slot.id);
  const { failure, attempt } = useAction();
  useEffect(() => {
    const list = (): void => void listDrafts().then(setDrafts);
    list();
    return onDraftsChanged(list);
  }, []);

  const open = async (id: string): Promise<void> => {
    if (id !== openId && !(await openDraft(id))) throw new Error("that draft has been deleted in another tab");
    onClose();
  };
  const remove = async (id: string): Promise<void> => {
    await deleteDraft(id);
    if (id === openId) await openLatestDraft();
    setDrafts(await listDrafts());
  };
  return (
    <Dialog title="Drafts" onClose={onClose}>
      <p className="muted">Drafts are kept in this browser only. Download or share what must last.</p>
      {drafts?.length === 0 && <Empty icon={FileText} title="No drafts yet" />}
      <div onKeyDown={(event) => moveFocus(event, ".draft-open", "vertical")}>
        {drafts?.map((draft) => (
          <DraftRow key={draft.id} draft={draft} isOpen={draft.id === openId} onOpen={() => attempt(() => open(draft.id))} onDelete={() => attempt(() => remove(draft.id))} />
        ))}
      </div>
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}

export function SavedAt({ time }: { time: number }): ReactNode {
  return <time>{new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}</time>;
}

interface DraftRowProps {
  draft: DraftSummary;
  isOpen: boolean;
  onOpen(): void;
  onDelete(): void;
}

/** Undo cannot bring a draft back, so deleting takes a second click. */
function DraftRow({ draft: { name, savedAt }, isOpen, onOpen, onDelete }: DraftRowProps): ReactNode {
  const [confirming, setConfirming] = useState(false);
  return (
    <div className="row draft-row" aria-current={isOpen}>
      <button type="button" className="draft-open" onClick={onOpen}>
        <FileText size={15} className="muted" aria-hidden />
        <span className="truncate spacer" title={name}>
          {name}
        </span>
        <SavedAt time={savedAt} />
      </button>
      {confirming ? (
        <Button size="small" variant="danger" autoFocus onClick={onDelete} onBlur={() => setConfirming(false)}>
          Delete for good
        </Button>
      ) : (
        <IconButton size="small" icon={Trash2} label={`Delete ${name}`} onClick={() => setConfirming(true)} />
      )}
    </div>
  );
}
