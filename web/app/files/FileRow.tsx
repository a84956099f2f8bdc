import { Download, Ellipsis, File, FileCode, Pencil, Star, Trash2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, memo } from "react";
import { downloadFile } from "../save/download";
import { useApp } from "../state/app";
import { baseName, fileAt, isYaml, sameFile } from "../state/content";
import { MenuButton, type MenuItem } from "../ui/Menu";
import { askToRename, deleteFile, makeMainFile, showFile } from "./actions";

export const FileRow = memo(function FileRow({ path }: { path: string }): ReactNode {
  const isActive = useApp((state) => state.activeFile === path);
  const isMain = useApp((state) => state.content.entry === path);
  const isChanged = useApp((state) => !sameFile(fileAt(state.baseline, path), fileAt(state.content.files, path)));
  const Icon = isYaml(path) ? FileCode : File;
  const menu = (): MenuItem[] => [
    { label: "Rename…", icon: Pencil, keys: "F2", run: () => askToRename(path) },
    { label: "Download", icon: Download, run: () => downloadFile(path) },
    { label: "Make it the main file", icon: Star, disabled: isMain || !isYaml(path), run: () => makeMainFile(path) },
    "separator",
    { label: "Delete", icon: Trash2, keys: "Delete", danger: true, disabled: isMain, run: () => deleteFile(path) },
  ];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "F2" && event.key !== "Delete") return;
    event.preventDefault();
    if (event.key === "F2") askToRename(path);
    else if (!isMain) deleteFile(path);
  };
  return (
    <div className="row file-row" data-file={path} aria-current={isActive}>
      <button type="button" className="file-name" title={path} onClick={() => showFile(path)} onKeyDown={onKeyDown}>
        <Icon size={14} className="muted" aria-hidden />
        <span className="truncate">{baseName(path)}</span>
        {isMain && <span className="badge">main</span>}
        {isChanged && <span className="file-changed" role="img" aria-label="changed" title="Changed since it was opened" />}
      </button>
      <MenuButton size="small" icon={Ellipsis} label={`Actions for ${path}`} items={menu} />
    </div>
  );
});
