import { call } from "../engine/client";
import type { EditOp, EditRefusal, EditResult } from "../engine/protocol";
import { sentence } from "../ui/words";
import { reportError, toast } from "../ui/toast";
import { app } from "./app";
import { applySplices, fileAt, withTexts } from "./content";
import { commit, stepBack, stepForward } from "./history";
import { type Selection, attention } from "./selection";

type Texts = Readonly<Record<string, string>>;

export interface Applied {
  /** The names of the new nodes, inputs, groups and policies, in the order of the ops. */
  created: string[];
}

export interface ApplyOptions {
  /** Gives more files to write in the same undo step, such as the layout. */
  after?: (applied: Applied) => Texts | Promise<Texts>;
  /** Leaves it to the caller to show a refusal. */
  quiet?: boolean;
  onRefusal?: (refusal: EditRefusal) => void;
}

let queue: Promise<unknown> = Promise.resolve();

/** Edits happen in the order asked, each on the result of the last. */
function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** Makes edits by meaning, as one undo step. It gives null, and says why, if they cannot be made. */
export function applyOps(ops: EditOp[], options: ApplyOptions = {}): Promise<Applied | null> {
  const { draftId } = app.get();
  return inTurn(() => attempt(ops, options, draftId)).catch((error: unknown) => {
    reportError("The edit was not made", error);
    return null;
  });
}

async function attempt(ops: EditOp[], options: ApplyOptions, draftId: string): Promise<Applied | null> {
  const { content, readOnly } = app.get();
  if (readOnly || app.get().draftId !== draftId) return null;
  const result = await call("edit", { ops });
  if (result.refusal) {
    options.onRefusal?.(result.refusal);
    if (!options.quiet) showRefusal(result.refusal, options);
    return null;
  }
  const applied = { created: result.created };
  const more = await options.after?.(applied);
  // The user has typed meanwhile, so the offsets are void.
  if (app.get().content !== content) return attempt(ops, options, draftId);

  commit(withTexts(content, { ...splicedTexts(result), ...more }), { selection: ops.reduce(following, app.get().selection) });
  attention.set({ spans: result.files.flatMap((file) => file.changed), reason: "changed" });
  return applied;
}

function splicedTexts(result: EditResult): Texts {
  const { files } = app.get().content;
  return Object.fromEntries(result.files.map(({ path, splices }) => [path, applySplices(fileAt(files, path)?.text ?? "", splices)]));
}

function showRefusal({ reason, hint, alternative, offer }: EditRefusal, options: ApplyOptions): void {
  const action = alternative && offer ? { label: offer, run: () => void applyOps([alternative], options) } : undefined;
  toast({ tone: "warning", message: sentence(reason), detail: hint && sentence(hint), action });
}

/** A selection keeps up with a rename, and lets go of what is removed. */
function following(selection: Selection, op: EditOp): Selection {
  const symbol = op.symbol ?? "node";
  const renamed = (kind: string, name: string): string => (op.verb === "rename" && symbol === kind && op.name === name ? (op.to ?? name) : name);
  const removed = (kind: string, name: string): boolean =>
    (op.verb === "remove" && symbol === kind && op.name === name) || (op.verb === "removeNodes" && kind === "node" && !!op.nodes?.includes(name));
  if (selection.kind === "none" || !["rename", "remove", "removeNodes"].includes(op.verb)) return selection;
  if (selection.kind === "nodes") {
    const names = selection.names.filter((name) => !removed("node", name)).map((name) => renamed("node", name));
    return names.length > 0 ? { ...selection, names } : { kind: "none" };
  }
  if (selection.kind === "link") {
    return removed("node", selection.source) ? { kind: "none" } : { ...selection, source: renamed("node", selection.source) };
  }
  return removed(selection.kind, selection.name) ? { kind: "none" } : { ...selection, name: renamed(selection.kind, selection.name) };
}

/** Replaces or adds a file, as one undo step. */
export function writeFile(path: string, text: string): void {
  commit(withTexts(app.get().content, { [path]: text }));
}

export function undo(): void {
  void inTurn(stepBack);
}

export function redo(): void {
  void inTurn(stepForward);
}
