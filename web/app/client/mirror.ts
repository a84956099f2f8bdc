import type { FileTree, FileUpdate, MirrorSync } from "../engine/protocol";
import type { AppState } from "../state/app";
import { beyond } from "../state/catalogs";
import { type Files, type Tree, changedPaths, fileAt, spliceBetween } from "../state/content";
import { type Bytes, encodeFile } from "../state/encoding";

/** The part of the app's state that the engine keeps a copy of. */
export type Mirrored = Pick<AppState, "engineEpoch" | "content" | "remembered" | "baseline" | "other">;

// Longer text is quicker to send as bytes than as JSON.
const longestSplice = 4096;

/** The update that takes the engine's copy from `known` to `wanted`, or undefined if none is needed. Whole files are added to `blobs`. */
export function syncBetween(known: Mirrored | null, wanted: Mirrored, blobs: Bytes[]): MirrorSync | undefined {
  const from = known?.engineEpoch === wanted.engineEpoch ? known : null;
  const other = from?.other?.content === wanted.other?.content ? undefined : wanted.other?.content;
  if (from?.content === wanted.content && from.remembered === wanted.remembered && from.baseline === wanted.baseline && !other) return undefined;
  const { entry, files, catalogs, reader, trail, places } = wanted.content;
  const shown = trail?.at(-1)?.path;
  const hasCatalogs = from?.content.catalogs === catalogs && from.remembered === wanted.remembered;
  const attached = (trees: readonly Tree[]): FileTree[] => trees.map((tree) => attachTree(tree, blobs));
  return {
    reset: !from,
    entry,
    shown,
    places: shown && !from ? places : undefined,
    reader,
    files: updatesBetween(from?.content.files ?? {}, files, blobs),
    baseline: updatesBetween(from?.baseline ?? {}, wanted.baseline, blobs),
    catalogs: hasCatalogs ? undefined : { own: attached(catalogs), remembered: attached(beyond(catalogs, wanted.remembered)) },
    other: other && { blueprint: attachTree(other, blobs), catalogs: attached(other.catalogs), places: other.places ?? { layout: "", over: 0 } },
  };
}

function updatesBetween(before: Files, after: Files, blobs: Bytes[]): FileUpdate[] {
  return changedPaths(before, after).map((path) => {
    const old = fileAt(before, path);
    const file = fileAt(after, path);
    if (!file) return { path };
    if (old?.encoding === file.encoding && file.encoding !== "binary") {
      const splice = spliceBetween(old.text, file.text);
      if (splice.text.length <= longestSplice) return { path, splice };
    }
    return { path, bytes: blobs.push(encodeFile(file)) - 1 };
  });
}

/** Adds a tree's bytes to the blobs of a request. */
function attachTree({ entry, files }: Tree, blobs: Bytes[]): FileTree {
  return { entry, files: Object.entries(files).map(([path, file]) => ({ path, bytes: blobs.push(encodeFile(file)) - 1 })) };
}
