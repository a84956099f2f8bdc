import { runTask } from "../base/tasks";
import { sentence } from "../base/words";
import { exchange } from "../client/call";
import { commitInput } from "../client/input";
import { receiveTree } from "../client/trees";
import { createDraft } from "../drafts/drafts";
import { addAndRemember } from "../drafts/remembered";
import type { OpenParams, Opened } from "../engine/protocol";
import { rememberOrigin } from "../save/inPlace";
import { announceImport, importAgain, showNotes } from "../save/ownFiles";
import { app } from "../state/app";
import type { Tree } from "../state/content";
import { openOverlay } from "../ui/overlays";
import { dismissErrors, reportError, toast } from "../ui/toast";
import { EntryDialog } from "./EntryDialog";
import { type Item, type Loaded, type Offered, fromItems, load } from "./sources";

type Choices = Omit<OpenParams, "files">;

interface Sorted extends Omit<Opened, "blueprint" | "catalogs"> {
  blueprint?: Tree;
  catalogs: Tree[];
}

/** Has the engine sort files into a blueprint and catalogs. */
export async function sortFiles(files: Loaded[], choices: Choices = {}): Promise<Sorted> {
  const attached = files.map(({ path }, i) => ({ path, bytes: i }));
  const { result, blobs } = await exchange("open", { files: attached, ...choices }, files.map(({ bytes }) => bytes));
  return { ...result, blueprint: result.blueprint && receiveTree(result.blueprint, blobs), catalogs: result.catalogs.map((catalog) => receiveTree(catalog, blobs)) };
}

/** Opens files and folders. With their handles they can later be saved in place. */
export function openItems(items: Item[], handles: FileSystemHandle[] = []): Promise<void> {
  return opening(async (signal) => openLoaded(await load(await fromItems(items, signal), signal), handles));
}

export function openOffered(offered: Offered[]): Promise<void> {
  return offered.length === 0 ? Promise.resolve() : opening(async (signal) => openLoaded(await load(offered, signal)));
}

/** Opens a pasted blueprint or catalog as if it were a file of that name. */
export function openText(path: string, text: string): Promise<void> {
  return opening(() => openLoaded([{ path, bytes: new TextEncoder().encode(text) }]));
}

/** Opens files whose main one is known as a new draft, or says why they cannot be. */
export function openBlueprint(files: Loaded[], entry: string): Promise<void> {
  return openLoaded(files, [], { entry, asBlueprint: true });
}

function opening(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  return runTask("Opening…", work).catch((error: unknown) => reportError("Nothing was opened", error));
}

async function openLoaded(files: Loaded[], handles: FileSystemHandle[] = [], choices: Choices = {}): Promise<void> {
  if (files.length === 0) throw new Error("the folder is empty");
  await commitInput();
  const again = (more: Choices): Promise<void> => opening(() => openLoaded(files, handles, { ...choices, ...more }));
  const { blueprint, name, catalogs, catalogFault, reader, settingsFault, candidates, root, archive, hasRecord, import: imported } = await sortFiles(files, choices);
  const editInstead = { label: "Edit it instead", run: () => again({ asBlueprint: true }) };
  if (candidates.length > 0) {
    openOverlay((close) => <EntryDialog candidates={candidates} onClose={close} onChoose={(entry) => void again({ entry })} />);
  } else if (imported && !blueprint) {
    showNotes("These files cannot be imported", "Nothing was opened or changed.", imported.obstacles);
  } else if (blueprint) {
    await createDraft(name, { ...blueprint, catalogs, ...(reader && { reader }) });
    if (!archive) rememberOrigin(handles, root, imported !== undefined);
    if (catalogFault) toast({ tone: "warning", message: "A catalog has broken YAML", detail: sentence(catalogFault) });
    if (settingsFault) toast({ tone: "warning", message: "The project file is not used", detail: settingsFault });
    if (imported) announceImport(`Imported “${app.get().name}”`, "Changes shows the diff of your files, and saves it.", imported.remarks);
    if (hasRecord) await importAgain().catch((error: unknown) => reportError("The blueprint was not compared with its files", error));
  } else if (catalogFault) {
    toast({ tone: "error", message: "The catalog has broken YAML, and was not loaded", detail: sentence(catalogFault), action: editInstead });
  } else {
    addAndRemember(catalogs);
    dismissErrors();
    const detail = `It is in “${app.get().name}”, and your other drafts can use it too.`;
    toast({ tone: "success", message: `Loaded ${catalogs.map(({ entry }) => entry).join(", ")} as a catalog`, detail, action: editInstead });
  }
}

/** Adds files to the open draft as catalogs, or says why they are none. */
export async function openCatalogs(files: Loaded[]): Promise<void> {
  const { blueprint, catalogs, catalogFault } = await sortFiles(files);
  if (blueprint || catalogs.length === 0) throw new Error("that file is not a catalog, which defines types and has no nodes");
  if (catalogFault) throw new Error(`the catalog has broken YAML, and was not loaded: ${catalogFault}`);
  addAndRemember(catalogs);
  dismissErrors();
}
