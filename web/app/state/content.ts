import type { DesignsStep, GraphPlaces, Splice } from "../engine/protocol";

/** "binary" is anything that is not valid in another encoding: one character stands for each byte. */
export type Encoding = "utf-8" | "utf-8-bom" | "utf-16le" | "utf-16be" | "binary";

/** A file's text has its line endings as stored, and no byte order mark. */
export interface TextFile {
  readonly text: string;
  readonly encoding: Encoding;
}

export type Files = Readonly<Record<string, TextFile>>;

/** A blueprint or a catalog with its files. */
export interface Tree {
  readonly entry: string;
  readonly files: Files;
}

/** All that undo restores. It is never changed in place. */
export interface Content extends Tree {
  /** The user's own catalogs. Earlier ones win. */
  readonly catalogs: readonly Tree[];
  /** Where the cards stand, which edits that write no layout file would otherwise forget. Absent until the first edit. */
  readonly places?: GraphPlaces;
  /** The same for inner designs, by their main files. */
  readonly innerPlaces?: Readonly<Record<string, GraphPlaces>>;
  /** The way from the main blueprint to the inner design that is shown. Absent while the main one is. */
  readonly trail?: readonly DesignsStep[];
  /** The tool that the blueprint is checked for. Absent for the standard. */
  readonly reader?: string;
}

export function fileAt(files: Files, path: string): TextFile | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/** Replaces or adds files. One that exists keeps its encoding. */
export function withTexts(content: Content, texts: Readonly<Record<string, string>>): Content {
  const changed = Object.entries(texts)
    .filter(([path, text]) => fileAt(content.files, path)?.text !== text)
    .map(([path, text]): [string, TextFile] => [path, { text, encoding: fileAt(content.files, path)?.encoding ?? "utf-8" }]);
  return changed.length === 0 ? content : { ...content, files: { ...content.files, ...Object.fromEntries(changed) } };
}

/** The catalogs of a project file are copies of the draft's own files. This gives them the edits that lead from `before` to `after`. */
export function withCatalogsInStep(before: Content, after: Content): Content {
  const editsTo = ({ files }: Tree): [string, TextFile][] =>
    Object.entries(files).flatMap(([path, copy]) => {
      const [old, edited] = [fileAt(before.files, path), fileAt(after.files, path)];
      return edited && edited !== old && sameFile(old, copy) ? [[path, edited]] : [];
    });
  const isEdited = (catalog: Tree): boolean => editsTo(catalog).length > 0;
  if (!after.catalogs.some(isEdited) || !Object.keys(after.files).some((path) => baseName(path) === ".toscanvas.yaml")) return after;
  const edit = (catalog: Tree): Tree => ({ ...catalog, files: { ...catalog.files, ...Object.fromEntries(editsTo(catalog)) } });
  return { ...after, catalogs: after.catalogs.map((catalog) => (isEdited(catalog) ? edit(catalog) : catalog)) };
}

export function sameFile(a: TextFile | undefined, b: TextFile | undefined): boolean {
  return a?.text === b?.text && a?.encoding === b?.encoding;
}

/** The paths that were added, changed or removed, in order. */
export function changedPaths(before: Files, after: Files): string[] {
  if (before === after) return [];
  return Object.keys({ ...before, ...after })
    .filter((path) => !sameFile(fileAt(before, path), fileAt(after, path)))
    .sort();
}

/** Takes back the change from `before` to `after`, in files that may have been edited since. `kept` are the paths where a later edit would be lost. */
export function reverted(files: Files, before: Files, after: Files): { files: Files; kept: string[] } {
  const result = new Map(Object.entries(files));
  const kept: string[] = [];
  for (const path of changedPaths(before, after)) {
    const [old, now] = [fileAt(before, path), fileAt(files, path)];
    if (sameFile(now, old)) continue;
    if (!sameFile(now, fileAt(after, path))) kept.push(path);
    else if (old) result.set(path, old);
    else result.delete(path);
  }
  return { files: Object.fromEntries(result), kept };
}

/** The splices must be in order, with offsets into the text as it is given. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let done = 0;
  for (const splice of splices) {
    result += text.slice(done, splice.from) + splice.text;
    done = splice.to;
  }
  return result + text.slice(done);
}

/** The one smallest splice that turns a text into another. It never splits a surrogate pair. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  if ((before.charCodeAt(head - 1) & 0xfc00) === 0xd800) head--;
  let tail = 0;
  while (tail < shorter - head && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)) tail++;
  if ((before.charCodeAt(before.length - tail) & 0xfc00) === 0xdc00) tail--;
  return { from: head, to: before.length - tail, text: after.slice(head, after.length - tail) };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isYaml(path: string): boolean {
  return /\.(ya?ml|tosca)$/i.test(path);
}
