import { trackInput } from "../base/pending";
import { messageOf, sentence } from "../base/words";
import { call } from "../client/call";
import { shownInputs } from "../client/inputSets";
import { app, replaceUnapplied } from "../state/app";
import type { Unapplied } from "../state/unapplied";
import { type Result, perform, renameSubject } from "./actions";
import { allRows, samePath, subjectKey } from "./paths";
import { view } from "./view";

/** When a draft opens, applies what was still being typed when it was left. */
export function resumeTyping(): void {
  app.subscribe(({ draftId, unapplied }, previous) => {
    if (draftId === previous.draftId) return;
    view.get().question?.answer(null);
    for (const entry of unapplied) if (entry.refusal === undefined) void trackInput(resume(entry, draftId));
  });
}

async function resume(entry: Unapplied, draftId: string): Promise<void> {
  const result = await apply(entry, draftId).catch((error: unknown): Result => ({ refused: sentence(messageOf(error)) }));
  if (app.get().draftId === draftId) replaceUnapplied(entry, typeof result === "object" ? { ...entry, refusal: result.refused } : undefined);
}

async function apply({ subject, kind, path, text }: Unapplied, draftId: string): Promise<Result> {
  const gone = { refused: "Its field is no longer in the blueprint." };
  const form = await call("form", { subject, inputs: shownInputs(app.get()) });
  if (app.get().draftId !== draftId || subjectKey(form.subject) !== subjectKey(subject)) return gone;
  if (kind === "name") return renameSubject(form, text);
  const row = [...allRows(form.sections)].find((each) => samePath(path, each.path));
  if (!row) return gone;
  const result = perform(form, row, kind, text);
  // The row is not shown, so nobody could answer whom a shared value is changed for.
  view.get().question?.answer("node");
  return result;
}
