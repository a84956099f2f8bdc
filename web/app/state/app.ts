import { createStore, useStore } from "../base/store";
import type { Analysis, ReviewMarks } from "../engine/protocol";
import type { Content, Files, Tree } from "./content";
import type { Selection, SelectionOrigin } from "./selection";
import type { Unapplied } from "./unapplied";

/** Values of inputs, as YAML text, by the name of the set and then of the input. */
export type InputSets = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** A version that the draft is compared with. It is a copy, and is kept with the draft. */
export interface OtherVersion {
  readonly name: string;
  readonly content: Content;
  /** It is the comparison's new side, and the draft the old one. */
  readonly isNewer: boolean;
}

export interface AppState {
  /** The id under which the draft is stored, a dot, and a count that changes at each opening. Empty until a draft is open. */
  draftId: string;
  name: string;
  /** The draft was opened from a share link, so it may be a stranger's program. */
  fromLink: boolean;
  content: Content;
  /** The user's catalogs that every draft can use, after its own. */
  remembered: readonly Tree[];
  /** The files as they were opened, which Changes compares with. */
  baseline: Files;
  other?: OtherVersion;
  /** Grows with every change of the content. */
  revision: number;
  /** Grows whenever the engine must be sent the whole draft again: another draft has opened, or the worker was restarted. */
  engineEpoch: number;
  analysis: Analysis | null;
  /** The revision that the analysis describes. */
  analyzedRevision: number;
  /** Why there is no current analysis. */
  analysisError: string;
  selection: Selection;
  selectionOrigin: SelectionOrigin;
  activeFile: string;
  readOnly: boolean;
  inputSets: InputSets;
  activeInputSet: string;
  unapplied: readonly Unapplied[];
  /** Null unless the user is looking at the changes. */
  changeMarks: ReviewMarks | null;
}

export const app = createStore<AppState>({
  draftId: "",
  name: "",
  fromLink: false,
  content: { entry: "", files: {}, catalogs: [] },
  remembered: [],
  baseline: {},
  revision: 0,
  engineEpoch: 0,
  analysis: null,
  analyzedRevision: -1,
  analysisError: "",
  selection: { kind: "none" },
  selectionOrigin: "other",
  activeFile: "",
  readOnly: false,
  inputSets: {},
  activeInputSet: "",
  unapplied: [],
  changeMarks: null,
});

export function useApp<Part>(selector: (state: AppState) => Part): Part {
  return useStore(app, selector);
}

export function select(selection: Selection, origin: SelectionOrigin = "other"): void {
  app.set({ selection, selectionOrigin: origin });
}

/** Adds, replaces or drops a field's text in the open draft. */
export function replaceUnapplied(old: Unapplied | undefined, next: Unapplied | undefined): void {
  if (old !== next) app.set({ unapplied: [...app.get().unapplied.filter((entry) => entry !== old), ...(next ? [next] : [])] });
}

export const isEditable = (): boolean => !app.get().readOnly;
