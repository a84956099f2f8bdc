import { ChevronDown, CircleArrowUp, CloudOff, Download, FileInput, FilePlus, FolderOpen, GitCompare, Library, Pencil, Save, Server } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../base/store";
import { commandItem } from "../commands/menuItem";
import { useApp } from "../state/app";
import { Button } from "../ui/Button";
import { MenuButton, type MenuItem } from "../ui/Menu";
import { toast } from "../ui/toast";
import { saveAll, saveSoon, saving } from "./autosave";
import "./DraftTitle.css";

function draftMenu(): MenuItem[] {
  return [
    commandItem("draft.new", { icon: FilePlus }),
    commandItem("open.files", { icon: FileInput }),
    commandItem("open.folder", { icon: FolderOpen }),
    // Where there is no proxy, as on the hosted site, the row could never be used.
    ...[commandItem("manager.blueprints", { icon: Server })].filter(({ disabled }) => !disabled),
    commandItem("draft.list", { icon: Library }),
    commandItem("compare", { icon: GitCompare }),
    "separator",
    commandItem("save", { icon: Save }),
    commandItem("download", { icon: Download }),
    commandItem("draft.rename", { icon: Pencil }),
    commandItem("upgrade", { icon: CircleArrowUp }),
  ];
}

/** The open draft in the top bar: its name, with the menu of drafts, its dialect and whether it is saved. */
export function DraftTitle(): ReactNode {
  const name = useApp((state) => state.name);
  const dialect = useApp((state) => state.analysis?.dialect);
  return (
    <>
      <title>{`${name} · toscanvas`}</title>
      <MenuButton variant="ghost" className="draft-name" data-draft-menu items={draftMenu}>
        <span className="truncate">{name}</span>
        <ChevronDown size={14} aria-hidden />
      </MenuButton>
      {dialect && <span className="draft-dialect truncate wide-only">{dialect}</span>}
      <SaveStatus />
    </>
  );
}

function SaveStatus(): ReactNode {
  const { status, failure } = useStore(saving, (state) => state);
  const explain = (): void => toast({ tone: "error", message: "Your work is not being saved", detail: failure, action: { label: "Try again", run: saveAll } });
  return (
    <div className="draft-status" data-saved={status}>
      {status === "failed" && (
        <Button variant="danger" size="small" icon={CloudOff} onClick={explain}>
          Not saved
        </Button>
      )}
      {status === "deleted" && (
        <Button variant="danger" size="small" icon={CloudOff} title="Another tab has deleted this draft" onClick={saveSoon}>
          Deleted: keep it
        </Button>
      )}
      {(status === "saved" || status === "saving") && (
        <span className="wide-only" title="Drafts are kept in this browser">
          Saved
        </span>
      )}
    </div>
  );
}
