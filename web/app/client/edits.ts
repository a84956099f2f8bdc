import { afterInput } from "../base/pending";
import { createQueue } from "../base/scheduling";
import { sentence } from "../base/words";
import type { EditOp, EditRefusal, EditResult } from "../engine/protocol";
import { app } from "../state/app";
import { applySplices, fileAt, withTexts } from "../state/content";
import { designIdOf } from "../state/designs";
import { commit, stepBack, stepForward } from "../state/history";
import { attention, selectionAfter } from "../state/selection";
import { reportError, toast } from "../ui/toast";
import { listRemarks } from "../ui/RemarksDialog";
import { call } from "./call";

type Texts = Readonly<Record<string, string>>;

export interface Applied {
  /** The names of the new nodes, inputs, groups and policies, in the order of the ops. */
  created: string[];
  /** Whether any file of the blueprint has changed. */
  changed: boolean;
}

export interface ApplyOptions {
  /** Gives more files to write in the same undo step, such as the layout. */
  after?: (applied: Applied) => Texts | Promise<Texts>;
  /** Leaves it to the caller to show a refusal. */
  quiet?: boolean;
  onRefusal?: (refusal: EditRefusal) => void;
  /** Names the field that is being typed in. A run of keystrokes is one undo step. */
  typingIn?: string;
}

/** Edits happen in the order asked, each on the result of the last. */
const inTurn = createQueue();

/** Has the engine plan the ops, and applies them as one undo step. If that fails, it tells the user why and returns null. */
export function applyOps(ops: EditOp[], options: ApplyOptions = {}): Promise<Applied | null> {
  const designId = designIdOf(app.get());
  return inTurn(() => attempt(ops, options, designId)).catch((error: unknown) => {
    reportError("The edit was not made", error);
    return null;
  });
}

async function attempt(ops: EditOp[], options: ApplyOptions, designId: string): Promise<Applied | null> {
  const { content, readOnly } = app.get();
  if (readOnly || designIdOf(app.get()) !== designId) return null;
  const result = await call("edit", { ops });
  if (result.refusal) {
    options.onRefusal?.(result.refusal);
    if (!options.quiet) showRefusal(result.refusal, options);
    return null;
  }
  const applied = { created: result.created, changed: result.files.length > 0 };
  const more = await options.after?.(applied);
  // The text has changed meanwhile, so the offsets are out of date.
  if (app.get().content !== content) return attempt(ops, options, designId);

  commit(withTexts(content, { ...splicedTexts(result), ...more }), { selection: ops.reduce(selectionAfter, app.get().selection), typingIn: options.typingIn });
  attention.set({ spans: result.files.flatMap((file) => file.changed), reason: "changed" });
  if (result.remarks) showRemarks(result.remarks);
  return applied;
}

function splicedTexts(result: EditResult): Texts {
  const { files } = app.get().content;
  return Object.fromEntries(result.files.map(({ path, splices }) => [path, applySplices(fileAt(files, path)?.text ?? "", splices)]));
}

function showRemarks(remarks: string[]): void {
  const [only, second] = remarks;
  if (only !== undefined && second === undefined) toast({ tone: "warning", message: "Please check this", detail: sentence(only) });
  else toast({ tone: "warning", message: `${remarks.length} things are left to check`, action: { label: "Show them", run: () => listRemarks(remarks) } });
}

export function showRefusal({ reason, hint, alternative, offer }: EditRefusal, options: ApplyOptions): void {
  const action = alternative && offer ? { label: offer, run: () => void applyOps([alternative], options) } : undefined;
  toast({ tone: "warning", message: sentence(reason), detail: hint && sentence(hint), action });
}

/** Replaces or adds a file, as one undo step. */
export function writeFile(path: string, text: string): void {
  commit(withTexts(app.get().content, { [path]: text }));
}

/** Resolves once the edits that were asked for so far are made or refused. */
export function editsDone(): Promise<void> {
  return inTurn(() => undefined);
}

export function undo(): void {
  afterInput(() => void inTurn(stepBack));
}

export function redo(): void {
  afterInput(() => void inTurn(stepForward));
}
