import type { AppState } from "../state/app";
import { type Content, type Files, type TextFile, type Tree, changedPaths, fileAt } from "../state/content";

/** All that is kept of a draft. Secrets are no part of it. */
export type Draft = Pick<AppState, "name" | "fromLink" | "content" | "baseline" | "inputSets" | "activeInputSet" | "unapplied" | "other">;

/** A draft as it is stored. docs/formats.md describes it; every later release must read it. */
export interface DraftRecord {
  version: 1;
  id: string;
  name: string;
  fromLink: boolean;
  entry: string;
  files: Files;
  catalogs: readonly Tree[];
  places?: Content["places"];
  innerPlaces?: Content["innerPlaces"];
  trail?: Content["trail"];
  reader?: string;
  /** The files that have changed since opening, as they were then; null for one that was added. */
  originals: Readonly<Record<string, TextFile | null>>;
  inputSets: AppState["inputSets"];
  activeInputSet: string;
  /** Absent if there is none. */
  unapplied?: AppState["unapplied"];
  other?: AppState["other"];
}

/** What a list of drafts shows, stored apart so that listing them is quick. */
export interface DraftSummary {
  id: string;
  name: string;
  /** Counts the saves, so that a tab can tell whether another has saved meanwhile. */
  revision: number;
  /** In milliseconds since 1970. */
  savedAt: number;
}

export function recordOf(id: string, { name, fromLink, content, baseline, inputSets, activeInputSet, unapplied, other }: Draft): DraftRecord {
  const originals = Object.fromEntries(changedPaths(baseline, content.files).map((path) => [path, fileAt(baseline, path) ?? null]));
  return { version: 1, id, name, fromLink, ...content, originals, inputSets, activeInputSet, ...(unapplied.length > 0 && { unapplied }), ...(other && { other }) };
}

export function draftOf({ version, name, fromLink, entry, files, catalogs, places, innerPlaces, trail, reader, originals, inputSets, activeInputSet, unapplied = [], other }: DraftRecord): Draft {
  if (version !== 1) throw new Error("the draft was saved by a newer toscanvas; reload the page to get that version");
  const existed = (pair: [string, TextFile | null]): pair is [string, TextFile] => pair[1] !== null;
  const baseline = Object.fromEntries(Object.entries({ ...files, ...originals }).filter(existed));
  const content = { entry, files, catalogs, ...(places && { places }), ...(innerPlaces && { innerPlaces }), ...(trail && { trail }), ...(reader && { reader }) };
  return { name, fromLink, content, baseline, inputSets, activeInputSet, unapplied, ...(other && { other }) };
}
