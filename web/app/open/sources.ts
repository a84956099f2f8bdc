import type { Bytes } from "../state/encoding";

const mostFiles = 5000;
const mostBytes = 100 * 2 ** 20;

/** A file that the user has offered, by its path below what they dropped or picked. */
export interface Offered {
  path: string;
  file: File;
}

export interface Loaded {
  path: string;
  bytes: Bytes;
}

/** What tools leave in a folder, and files that hold secrets: no part of a blueprint. */
function isLitter(name: string): boolean {
  return /^(\.git|\.hg|\.svn|\.DS_Store|\.env(\..*)?|\.terraform|\.terragrunt-cache|\.serverless|\.venv|__pycache__|__MACOSX|node_modules)$/.test(name);
}

function tooMuch(): Error {
  return new Error("that is more than 100 MB or 5,000 files; open only the blueprint's own folder");
}

export function fromFileList(files: Iterable<File>): Offered[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })).filter(({ path }) => !path.split("/").slice(1).some(isLitter));
}

/** A file or folder, by either of the two interfaces that browsers offer for them. */
export type Item = FileSystemEntry | FileSystemHandle;

export async function fromItems(items: Item[], signal: AbortSignal): Promise<Offered[]> {
  const offered: Offered[] = [];
  const visit = async (item: Item, folder: string): Promise<void> => {
    signal.throwIfAborted();
    if (offered.length > mostFiles) throw tooMuch();
    const path = folder + item.name;
    if ("kind" in item ? item.kind === "file" : item.isFile) offered.push({ path, file: await fileOf(item) });
    else for await (const child of childrenOf(item)) if (!isLitter(child.name)) await visit(child, `${path}/`);
  };
  for (const item of items) await visit(item, "");
  return offered;
}

function fileOf(item: Item): Promise<File> {
  return "kind" in item ? (item as FileSystemFileHandle).getFile() : new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

async function* childrenOf(folder: Item): AsyncIterable<Item> {
  if ("kind" in folder) return yield* (folder as FileSystemDirectoryHandle).values();
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** Refuses too much by the stated sizes, before any of it is read. */
export async function load(offered: Offered[], signal: AbortSignal): Promise<Loaded[]> {
  if (offered.length > mostFiles || offered.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) throw tooMuch();
  const loaded = await Promise.all(offered.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
  signal.throwIfAborted();
  return loaded;
}

/** Shows the browser's plain file chooser. It gives no files if the user cancels. */
export function chooseFiles({ folder = false } = {}): Promise<Offered[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(fromFileList(input.files ?? [])));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}
