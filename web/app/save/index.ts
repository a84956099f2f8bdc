import { createQueue } from "../base/scheduling";
import { isCancellation } from "../base/tasks";
import { count, messageOf } from "../base/words";
import { registerCommands } from "../commands/registry";
import { app } from "../state/app";
import { dismissErrors, reportError, toast } from "../ui/toast";
import { downloadAll, downloadDraft, downloadFile, downloadZip } from "./download";
import { canSaveInPlace, saveInPlace } from "./inPlace";
import { type Outcome, showNotes, writeBack } from "./ownFiles";

/** A second save would take the first one's writing for another program's. */
const inTurn = createQueue();

function withOwnFiles(keep: () => Promise<void>): Promise<void> {
  return inTurn(() => updateAndKeep(keep));
}

/** A draft can be saved even if the engine has failed. */
function asFault(error: unknown): Outcome {
  return isCancellation(error) ? "cancelled" : { faults: [{ severity: "error", message: messageOf(error) }] };
}

/** Updates the files that the draft was imported from, and then keeps the draft, unless the user cancels. */
async function updateAndKeep(keep: () => Promise<void>): Promise<void> {
  const { analysis, analysisError } = app.get();
  const outcome = (analysis ? analysis.isImported : !analysisError) ? await writeBack().catch(asFault) : { faults: [] };
  if (outcome === "cancelled") return;
  await keep();
  const show = (): void => showNotes("Your files were not updated", "They follow the blueprint again once this is put right.", outcome.faults);
  if (outcome.faults.length > 0) toast({ tone: "error", message: "The blueprint is saved, but your files were not updated from it", action: { label: "Show why", run: show } });
}

async function save(): Promise<void> {
  if (!canSaveInPlace()) return downloadDraft();
  const { written, deleted, homeless, left } = await saveInPlace();
  dismissErrors();
  const notes = [
    homeless.length > 0 && `Not saved, as no folder was opened: ${homeless.join(", ")}.`,
    left.length > 0 && `Removed from the draft, but left on disk: ${left.join(", ")}.`,
  ].filter(Boolean);
  toast({
    tone: notes.length > 0 ? "warning" : "success",
    message: written.length > 0 ? `Saved ${count(written.length, "file")} in place` : "No file on disk needed saving",
    detail: [...notes, deleted.length > 0 ? `Deleted ${deleted.join(", ")}.` : ""].join(" ").trim(),
    action: homeless.length > 0 ? downloadAll : undefined,
  });
}

const report = (error: unknown): void => reportError("The files were not saved", error);

registerCommands(
  { id: "save", title: "Save to disk", group: "Draft", keys: ["Mod+S"], whileTyping: true, inDialogs: true, readsDraft: true, run: () => withOwnFiles(save).catch(report) },
  { id: "download", title: "Download", group: "Draft", readsDraft: true, run: () => withOwnFiles(downloadDraft).catch(report) },
  { id: "download.zip", title: "Download all files as a zip", group: "Draft", readsDraft: true, run: () => withOwnFiles(downloadZip).catch(report) },
  { id: "download.file", title: "Download the file in the text pane", group: "Draft", readsDraft: true, run: () => downloadFile(app.get().activeFile) },
);
