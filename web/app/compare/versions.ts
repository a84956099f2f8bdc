// The ways to get a version to compare the draft with.
import { runTask } from "../base/tasks";
import { readLink } from "../client/trees";
import { peekAtDraft } from "../drafts/drafts";
import { sortFiles } from "../open/open";
import { type Loaded, type Offered, load } from "../open/sources";
import { type OtherVersion, app } from "../state/app";
import { type Content, baseName, fileAt, isYaml } from "../state/content";
import { decodeFile } from "../state/encoding";

const older = (name: string, content: Content): OtherVersion => ({ name, content, isNewer: false });

export function asOpened(): OtherVersion {
  const { content, baseline } = app.get();
  return older("As it was opened", { entry: content.entry, files: baseline, catalogs: content.catalogs });
}

export async function fromDraft(id: string): Promise<OtherVersion> {
  const draft = await peekAtDraft(id);
  if (!draft) throw new Error("that draft has been deleted in another tab");
  return older(draft.name, draft.content);
}

export async function fromLink(link: string): Promise<OtherVersion> {
  const { name, content } = await readLink(link);
  return older(`${name} (link)`, content);
}

/** Gives the files that could be the main one instead, if there are several and `entry` does not choose. */
export async function fromFiles(offered: Offered[], entry?: string): Promise<OtherVersion | string[]> {
  const files = await runTask("Opening…", (signal) => load(offered, signal));
  const [first] = files;
  if (!first) throw new Error("the folder is empty");
  const sort = (main?: string): ReturnType<typeof sortFiles> => sortFiles(files, { entry: main, asBlueprint: files.length === 1 });
  const sorted = await sort(entry);
  const counterpart = sorted.candidates.find(isPathOfMainFile);
  const { blueprint, catalogs, candidates, archive, import: imported } = counterpart ? await sort(counterpart) : sorted;
  const name = first.path.split("/")[0] ?? first.path;
  if (candidates.length > 0) return candidates;
  if (!blueprint) throw new Error(imported?.obstacles[0] ? `these files cannot be imported: ${imported.obstacles[0].message}` : "these files hold no blueprint");
  return older(name, files.length === 1 && !archive && !imported ? draftWith(first) : { ...blueprint, catalogs });
}

/** Whether a file lies where the draft has its main one. The folder that wraps all files may have any name. */
function isPathOfMainFile(path: string): boolean {
  return [path, path.slice(path.indexOf("/") + 1)].includes(app.get().content.entry);
}

/** A lone file is another version of the draft's file of that name, or else of its main file. So its imports and scripts are the draft's. */
function draftWith({ path, bytes }: Loaded): Content {
  const { content, baseline, analysis } = app.get();
  const namesake = [content.entry, ...Object.keys(content.files)].find((name) => isYaml(name) && baseName(name) === baseName(path));
  const files = new Map(Object.entries(content.files)).set(namesake ?? content.entry, decodeFile(bytes));
  // The places of the nodes that have gone since are only in the layout as it was opened.
  const layoutPath = analysis?.layoutPath ?? "";
  const layout = fileAt(baseline, layoutPath);
  if (layout) files.set(layoutPath, layout);
  else files.delete(layoutPath);
  return { entry: content.entry, files: Object.fromEntries(files), catalogs: content.catalogs };
}
