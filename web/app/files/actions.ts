import { runTask } from "../base/tasks";
import { count } from "../base/words";
import { call } from "../client/call";
import { writeFile } from "../client/edits";
import { showArea } from "../frame/panes";
import { chooseFiles, load } from "../open/sources";
import { app } from "../state/app";
import { type Files, baseName, changedPaths, fileAt, reverted, withTexts } from "../state/content";
import { withDesignsMoved, withTrail } from "../state/designs";
import { decodeFile } from "../state/encoding";
import { commit } from "../state/history";
import { ask } from "../ui/prompt";
import { type Toast, dismiss, reportError, toast } from "../ui/toast";

export function showFile(path: string): void {
  app.set({ activeFile: path });
  showArea("text");
}

export function askForNewFile(): void {
  const accept = async (path: string): Promise<void> => {
    await call("checkNewPath", { path });
    writeFile(path, "");
    showFile(path);
  };
  ask({ title: "New file", label: "Path", placeholder: "scripts/create.sh", action: "Create", accept });
}

export function askToRename(path: string): void {
  const title = fileAt(app.get().content.files, path) ? "Rename the file" : "Rename the folder";
  ask({ title, label: "Path", initial: path, hint: "Imports, operations and scripts that name it are updated.", action: "Rename", accept: (to) => rename(path, to) });
}

async function rename(from: string, to: string): Promise<void> {
  const { content, activeFile } = app.get();
  const { paths, texts, uncorrected } = await call("moveFile", { from, to });
  if (app.get().content !== content) return rename(from, to);
  const newPaths = new Map(Object.entries(paths));
  const moved = (path: string): string => newPaths.get(path) ?? path;
  const files = Object.fromEntries(Object.entries(content.files).map(([path, file]) => [moved(path), file]));
  commit(withTexts({ ...withDesignsMoved(content, moved), entry: moved(content.entry), files }, texts));
  app.set({ activeFile: moved(activeFile) });
  const updated = Object.keys(texts).length > 0 ? `Updated the paths in ${Object.keys(texts).join(", ")}` : "";
  if (uncorrected.length > 0) toast({ tone: "warning", message: `Correct the path yourself in ${uncorrected.join(", ")}`, detail: updated && `${updated}.` });
  else if (updated) toast({ tone: "success", message: updated });
}

export function deleteFile(path: string): void {
  const { content } = app.get();
  commit({ ...content, files: Object.fromEntries(Object.entries(content.files).filter(([other]) => other !== path)) });
  toastWithUndo(`Deleted ${baseName(path)}`, content.files);
}

export function makeMainFile(entry: string): void {
  commit(withTrail({ ...app.get().content, entry }, []));
  showFile(entry);
}

/** Adds files from disk. Those of the same path are replaced. */
export async function addFromDisk({ folder = false } = {}): Promise<void> {
  const chosen = await chooseFiles({ folder });
  if (chosen.length === 0) return;
  try {
    const loaded = await runTask("Adding files…", (signal) => load(chosen, signal));
    const { content } = app.get();
    commit({ ...content, files: { ...content.files, ...Object.fromEntries(loaded.map(({ path, bytes }) => [path, decodeFile(bytes)])) } });
    const replaced = loaded.filter(({ path }) => fileAt(content.files, path)).length;
    toastWithUndo(`Added ${count(loaded.length, "file")}${replaced > 0 ? `, replacing ${replaced}` : ""}`, content.files);
  } catch (error) {
    reportError("No file was added", error);
  }
}

/** Its button takes back just this change of the files, also after later edits. */
function toastWithUndo(message: string, before: Files): void {
  const { content, draftId } = app.get();
  const shown: Toast = { message, action: { label: "Undo", run: () => revert(before, content.files) } };
  toast(shown);
  const stopWatching = app.subscribe((state) => {
    if (state.draftId === draftId) return;
    stopWatching();
    dismiss(shown);
  });
}

function revert(before: Files, after: Files): void {
  const { content } = app.get();
  const { files, kept } = reverted(content.files, before, after);
  if (!fileAt(files, content.entry)) return toast({ tone: "warning", message: `Not undone: ${content.entry} is now the main file` });
  if (changedPaths(content.files, files).length > 0) commit({ ...content, files });
  if (kept.length > 0) toast({ tone: "warning", message: `Not undone for ${kept.join(", ")}`, detail: "That would lose a later edit. Undo in the top bar goes back step by step." });
}
