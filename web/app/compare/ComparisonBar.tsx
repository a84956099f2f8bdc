import { ArrowLeftRight, ArrowRight, Ellipsis, Pencil, X } from "lucide-react";
import type { ReactNode } from "react";
import { commandItem } from "../commands/menuItem";
import { createDraft } from "../drafts/drafts";
import type { ComparisonView } from "../engine/protocol";
import { showPanel } from "../frame/panels";
import { downloadBytes, fileStem } from "../save/download";
import { type OtherVersion, app, useApp } from "../state/app";
import { Button, IconButton } from "../ui/Button";
import { MenuButton, type MenuItem } from "../ui/Menu";
import { toast } from "../ui/toast";

/** Names the two sides. The view is absent while it is out of date. */
export function ComparisonBar({ other, view }: { other: OtherVersion; view: ComparisonView | undefined }): ReactNode {
  const name = useApp((state) => state.name);
  const draft = { name, isDraft: true };
  const [old, current] = other.isNewer ? [draft, other] : [other, draft];
  const menu = (): MenuItem[] => [
    commandItem("compare", { label: "Compare with another…" }),
    // Its origin is not kept, so a run must treat it as a stranger's.
    { label: "Open the other version as a draft", run: () => void createDraft(other.name, other.content, { fromLink: true }) },
    "separator",
    { label: "Download the picture", disabled: !view, run: () => downloadBytes(`${fileStem()}-changes.svg`, view?.svg ?? "") },
    { label: "Download the patch", disabled: !view?.patch, run: () => downloadBytes(`${fileStem()}.patch`, view?.patch ?? "") },
  ];
  return (
    <div className="area-header comparison-bar">
      <Side label="Old" {...old} />
      <ArrowRight size={14} className="muted" aria-hidden />
      <Side label="New" {...current} />
      <IconButton icon={ArrowLeftRight} size="small" label="Swap the sides" data-swap-sides onClick={() => app.set({ other: { ...other, isNewer: !other.isNewer } })} />
      <span className="spacer" />
      <Button icon={Pencil} size="small" variant="ghost" aria-label="Edit on the canvas" data-edit-on-canvas onClick={() => showPanel("canvas")}>
        <span className="wide-only">Edit on the canvas</span>
      </Button>
      <MenuButton icon={Ellipsis} size="small" label="More about the comparison" items={menu} />
      <IconButton icon={X} size="small" label="Stop comparing" data-stop-comparing onClick={() => stopComparing(other)} />
    </div>
  );
}

function Side({ label, name, isDraft }: { label: string; name: string; isDraft?: boolean }): ReactNode {
  return (
    <span className="comparison-side" data-side={label.toLowerCase()}>
      <span className="badge">{label}</span>
      <span className="truncate" title={name}>
        {name}
        {isDraft && <span className="muted wide-only"> · this draft</span>}
      </span>
    </span>
  );
}

function stopComparing(other: OtherVersion): void {
  const { draftId } = app.get();
  app.set({ other: undefined });
  const restore = (): void => {
    if (app.get().draftId === draftId) app.set({ other });
  };
  toast({ message: `No longer compared with “${other.name}”`, action: { label: "Undo", run: restore } });
}
