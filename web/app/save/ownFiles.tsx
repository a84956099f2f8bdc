// An imported draft holds the user's own files beside its blueprint. These keep the two in step.
import type { ReactNode } from "react";
import { createStore } from "../base/store";
import { count } from "../base/words";
import { type Answer, exchange } from "../client/call";
import { receiveTree } from "../client/trees";
import type { FilesUpdate } from "../engine/protocol";
import { app } from "../state/app";
import type { Content, Files } from "../state/content";
import { amend, commit } from "../state/history";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Note, NoteList } from "../ui/NoteList";
import { openOverlay } from "../ui/overlays";
import { toast } from "../ui/toast";
import { allowDeleting, takeEditsFromDisk } from "./inPlace";

interface Planned extends FilesUpdate {
  paths: string[];
  content: Content;
}

/** Asks for an update of the draft's files, and again if the draft has changed meanwhile. */
async function plan(ask: () => Promise<Answer<FilesUpdate>>): Promise<Planned> {
  const { content, draftId } = app.get();
  const { result, blobs } = await ask();
  if (app.get().draftId !== draftId) throw new DOMException("another draft was opened", "AbortError");
  if (app.get().content !== content) return plan(ask);
  const written = receiveTree(result.written, blobs).files;
  const paths = [...Object.keys(written), ...result.removed];
  const files = Object.fromEntries(Object.entries({ ...content.files, ...written }).filter(([path]) => !result.removed.includes(path)));
  return { ...result, paths, content: paths.length > 0 ? { ...content, files } : content };
}

export function showNotes(title: string, lead: string, notes: Note[]): void {
  openOverlay((close) => (
    <Dialog title={title} size="wide" footer={<Button data-autofocus onClick={close}>Close</Button>} onClose={close}>
      <p className="muted">{lead}</p>
      <NoteList notes={notes} />
    </Dialog>
  ));
}

/** Says that an import has succeeded, with a way to its remarks. */
export function announceImport(message: string, detail: string, remarks: Note[]): void {
  const show = (): void => showNotes(message, "The rest was imported, and your files are as they were.", remarks);
  const tone = remarks.some(({ severity }) => severity === "warning") ? "warning" : "success";
  toast({ tone, message, detail, action: remarks.length > 0 ? { label: `Show ${count(remarks.length, "note")}`, run: show } : undefined });
}

/** Brings hand edits of the files into the blueprint, as one undo step. Returns whether the blueprint is now up to date. */
export async function importAgain(): Promise<boolean> {
  const { obstacles, remarks, paths, content } = await plan(() => exchange("importAgain", {}));
  if (obstacles.length > 0) showNotes("The files cannot be imported", "The blueprint stays as it was.", obstacles);
  commit(content);
  if (paths.length > 0) announceImport("Imported the edits in your files", "", remarks);
  return obstacles.length === 0;
}

/** What stops the files from being updated, if the blueprint itself does. */
export type Outcome = "cancelled" | { faults: Note[] };

/** Updates the draft's copies of the files from the blueprint. If that would lose a hand edit, here or on disk, it asks first. */
export async function writeBack(force = false): Promise<Outcome> {
  const { obstacles, remarks, isHandEdited, paths, content } = await plan(() => exchange("writeBack", { force }));
  if (isHandEdited) {
    const choice = await chooseCure(obstacles);
    return choice === "overwrite" || (choice === "import" && (await importAgain())) ? writeBack(choice === "overwrite") : "cancelled";
  }
  const before = app.get().content;
  if ((await takeEditsFromDisk(paths.filter((path) => path !== content.entry))) || app.get().content !== before) return writeBack(force);
  allowDeleting(paths);
  if (force) commit(content);
  else amend(content);
  if (remarks.length > 0) warnBeforeDeploying(remarks);
  return { faults: obstacles };
}

/** An export warns of a change only until it is written, while Changes shows the diff for as long as its baseline stays. */
export const savedWarnings = createStore<{ baseline: Files; notes: Note[] }>({ baseline: {}, notes: [] });

function warnBeforeDeploying(remarks: Note[]): void {
  const { baseline } = app.get();
  const earlier = savedWarnings.get().baseline === baseline ? savedWarnings.get().notes : [];
  const isRepeated = (note: Note): boolean => remarks.some(({ subject, message }) => subject === note.subject && message === note.message);
  savedWarnings.set({ baseline, notes: [...remarks, ...earlier.filter((note) => !isRepeated(note))] });
  const show = (): void => showNotes("Before you deploy", "These come with the latest changes to your files.", remarks);
  toast({ tone: "warning", message: `${count(remarks.length, "warning")} to read before you deploy`, action: { label: "Show", run: show } });
}

type Cure = "import" | "overwrite" | "none";

function chooseCure(files: Note[]): Promise<Cure> {
  return new Promise((resolve) => {
    openOverlay((close) => {
      const choose = (cure: Cure): void => {
        close();
        resolve(cure);
      };
      return <HandEdits files={files} onChoose={choose} />;
    });
  });
}

function HandEdits({ files, onChoose }: { files: Note[]; onChoose(cure: Cure): void }): ReactNode {
  const footer = (
    <>
      <Button variant="ghost" data-overwrite onClick={() => onChoose("overwrite")}>
        Overwrite the edits
      </Button>
      <span className="spacer" />
      <Button onClick={() => onChoose("none")}>Cancel</Button>
      <Button variant="primary" data-import-again onClick={() => onChoose("import")}>
        Import them, then save
      </Button>
    </>
  );
  return (
    <Dialog title={`${count(files.length, "file")} edited by hand`} size="wide" footer={footer} onClose={() => onChoose("none")}>
      <p className="muted">Saving now would undo these edits. Import them first to keep them along with your own changes.</p>
      <NoteList notes={files} />
    </Dialog>
  );
}
