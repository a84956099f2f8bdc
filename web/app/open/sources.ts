import { tasks } from "../base/tasks";
import type { Bytes } from "../state/encoding";
import { toast } from "../ui/toast";
import { leftOut, optionalFolder } from "./policy";

const mostFiles = 5000;
const mostBytes = 100 * 2 ** 20;
const filesPerReport = 100;

const inDigits = (n: number): string => n.toLocaleString("en");

/** A file that the user has offered, by its path below what they dropped or picked. */
export interface Offered {
  path: string;
  file: File;
}

export interface Loaded {
  path: string;
  bytes: Bytes;
}

/** The name of a folder on this path, such as node_modules, that is opened only if everything fits. */
function optionalPart(path: string): string | undefined {
  return path.split("/").slice(1, -1).find((name) => optionalFolder.test(name));
}

function fits(offered: Offered[]): boolean {
  return offered.length <= mostFiles && offered.reduce((sum, { file }) => sum + file.size, 0) <= mostBytes;
}

function tooMuch(): Error {
  return new Error("that is more than 100 MB or 5,000 files; open only the blueprint's own folder");
}

export function fromFileList(files: Iterable<File>): Offered[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })).filter(({ path }) => !path.split("/").slice(1).some((name) => leftOut.test(name)));
}

/** A file or folder, by either of the two interfaces that browsers offer for them. */
export type Item = FileSystemEntry | FileSystemHandle;

/** Each step is a round trip to another process of the browser, so they are all begun at once. */
export async function fromItems(items: Item[], signal: AbortSignal): Promise<Offered[]> {
  let [found, needed] = [0, 0];
  const visit = async (item: Item, folder: string): Promise<Offered[]> => {
    signal.throwIfAborted();
    const path = folder + item.name;
    const isFile = "kind" in item ? item.kind === "file" : item.isFile;
    const isOptional = optionalPart(path) !== undefined;
    if (isOptional && found > mostFiles) return []; // load drops these anyway
    if (isFile && !isOptional) needed++;
    if (needed > mostFiles) throw tooMuch();
    if (isFile) {
      if (++found % filesPerReport === 0) tasks.set({ progress: `found ${inDigits(found)} files` });
      return [{ path, file: await fileOf(item) }];
    }
    const children: Item[] = [];
    for await (const child of childrenOf(item)) if (!leftOut.test(child.name)) children.push(child);
    return visitAll(children, `${path}/`);
  };
  const visitAll = async (all: Item[], folder: string): Promise<Offered[]> => (await Promise.all(all.map((item) => visit(item, folder)))).flat();
  return visitAll(items, "");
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

/** Reads the files. If their stated sizes are too much, it drops the optional folders and says so, or else refuses. */
export async function load(offered: Offered[], signal: AbortSignal): Promise<Loaded[]> {
  if (!fits(offered)) {
    const dropped = new Set(offered.flatMap(({ path }) => optionalPart(path) ?? []));
    offered = offered.filter(({ path }) => !optionalPart(path));
    if (!fits(offered)) throw tooMuch();
    toast({ tone: "warning", message: `Left out ${[...dropped].join(", ")}`, detail: "With it the folder holds more than 100 MB or 5,000 files." });
  }
  let done = 0;
  const read = async ({ path, file }: Offered): Promise<Loaded> => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    signal.throwIfAborted();
    if (++done % filesPerReport === 0 || (done === offered.length && done > filesPerReport)) tasks.set({ progress: `read ${inDigits(done)} of ${inDigits(offered.length)} files` });
    return { path, bytes };
  };
  return Promise.all(offered.map(read));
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
