import { oneAtATime } from "../base/scheduling";
import { createStore } from "../base/store";
import { messageOf } from "../base/words";
import { type AppState, app } from "../state/app";
import { dismissErrors, toast } from "../ui/toast";
import { onDraftsChanged, readSummaries, writeDraft } from "./database";
import { type Draft, recordOf } from "./record";

/** Where a draft is stored, and the revision that this tab last saw there. */
export interface Slot {
  id: string;
  revision: number;
  /** Another tab has deleted the draft. The next save stores it again. */
  isDeleted?: boolean;
}

interface Saving {
  slot: Slot;
  /** "untouched" is the example of a first visit, which is stored only once it is edited. */
  status: "untouched" | "saving" | "saved" | "failed" | "deleted";
  failure: string;
}

export const saving = createStore<Saving>({ slot: newSlot(), status: "untouched", failure: "" });

/** Drafts that are not on disk yet. While storage is full, this is their only copy. */
export const unsaved = new Map<Slot, Draft>();

const draftFields = ["name", "content", "baseline", "inputSets", "activeInputSet", "unapplied", "other"] as const satisfies (keyof AppState)[];

export function newSlot(): Slot {
  return { id: crypto.getRandomValues(new Uint32Array(3)).reduce((id, part) => id + part.toString(36), ""), revision: 0 };
}

export function startAutosave(): void {
  app.subscribe((state, previous) => {
    if (state.draftId === previous.draftId && draftFields.some((field) => state[field] !== previous[field])) saveSoon();
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
  onDraftsChanged(() => void noticeDeletion());
}

/** What the top bar may truly say of the draft in a slot. */
export function statusOf(slot: Slot, failure: string): Saving["status"] {
  if (failure) return "failed";
  if (unsaved.size > 0) return "saving";
  if (slot.isDeleted) return "deleted";
  return slot.revision > 0 ? "saved" : "untouched";
}

async function noticeDeletion(): Promise<void> {
  const { slot, status } = saving.get();
  if (status !== "saved") return;
  const isStored = await readSummaries().then((all) => all.some(({ id }) => id === slot.id), () => true);
  if (isStored || saving.get().slot !== slot || saving.get().status !== "saved") return;
  slot.isDeleted = true;
  saving.set({ status: "deleted" });
  toast({ tone: "warning", message: "Another tab has deleted this draft", detail: "It is gone once you leave it, unless you keep it or edit it." });
}

export function saveSoon(): void {
  const { name, fromLink, content, baseline, inputSets, activeInputSet, unapplied, other } = app.get();
  unsaved.set(saving.get().slot, { name, fromLink, content, baseline, inputSets, activeInputSet, unapplied, other });
  if (saving.get().status !== "failed") saving.set({ status: "saving" });
  saveAll();
}

export const saveAll = oneAtATime(async () => {
  const started = performance.now();
  let failure = "";
  for (const [slot, draft] of new Map(unsaved)) {
    if (unsaved.has(slot)) await save(slot, draft).catch((error: unknown) => (failure = describeFailure(error)));
  }
  if (failure && !saving.get().failure) toast({ tone: "error", message: "Your work is not being saved", detail: failure });
  if (!failure && saving.get().failure) dismissErrors();
  saving.set({ failure, status: statusOf(saving.get().slot, failure) });
  // Resting as long as the save took keeps a huge draft from slowing the typing.
  await new Promise((resolve) => setTimeout(resolve, Math.min(performance.now() - started, 1000)));
});

async function save(slot: Slot, draft: Draft): Promise<void> {
  if (!(await writeDraft(recordOf(slot.id, draft), slot.revision))) return fork(slot);
  slot.revision++;
  slot.isDeleted = false;
  if (unsaved.get(slot) === draft) unsaved.delete(slot);
}

/** Another tab has saved this draft, so this tab's work goes on in a copy. */
function fork(slot: Slot): void {
  const draft = unsaved.get(slot);
  if (!draft) return;
  const name = `${draft.name} (copy)`;
  Object.assign(slot, newSlot());
  unsaved.set(slot, { ...draft, name });
  if (saving.get().slot === slot) app.set({ name });
  toast({ tone: "warning", message: "Another tab has changed this draft", detail: `Both versions are kept. This tab goes on in “${name}”.` });
  saveAll();
}

function describeFailure(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "The browser's storage is full. Delete a draft to make room" : `The browser refuses to store it (${messageOf(error)})`;
  return `${cause}. You can go on working; download the blueprint before you close this tab.`;
}
