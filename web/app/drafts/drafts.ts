import { createQueue } from "../base/scheduling";
import { commitInput } from "../client/input";
import { app } from "../state/app";
import type { Content } from "../state/content";
import { shownFile } from "../state/designs";
import { type Steps, history, resetHistory } from "../state/history";
import { dismissErrors } from "../ui/toast";
import { type Slot, newSlot, saveAll, saveSoon, saving, statusOf, unsaved } from "./autosave";
import { deleteRecord, readDraft, readSummaries } from "./database";
import { type Draft, type DraftSummary, draftOf } from "./record";
import { rememberedCatalogs } from "./remembered";

const tabKey = "toscanvas.draft";
const mostHistories = 10;

/** The drafts that this tab has shown, the latest last, each with its undo history as it was left. */
const visited = new Map<Slot, Steps>();

/** Shows a draft in place of the open one, which autosave has already stored or queued. */
export function showDraft(draft: Draft, slot: Slot = newSlot()): void {
  const { revision, engineEpoch } = app.get();
  switchHistory(saving.get().slot, slot);
  saving.set({ slot, status: statusOf(slot, saving.get().failure) });
  app.set({
    other: undefined,
    ...draft,
    remembered: rememberedCatalogs(),
    draftId: `${slot.id}.${engineEpoch}`,
    revision: revision + 1,
    engineEpoch: engineEpoch + 1,
    analysis: null,
    analysisError: "",
    selection: { kind: "none" },
    activeFile: shownFile(draft.content),
    changeMarks: null,
  });
}

function switchHistory(from: Slot, to: Slot): void {
  visited.set(from, history.get());
  resetHistory(visited.get(to));
  visited.delete(to);
  for (const old of [...visited.keys()].slice(0, -mostHistories)) visited.delete(old);
}

export function freshDraft(name: string, content: Content): Draft {
  return { name, fromLink: false, content, baseline: content.files, inputSets: {}, activeInputSet: "", unapplied: [] };
}

const inTurn = createQueue();

/** Stores and shows a new draft. If another has its name, it gets a number. */
export function createDraft(name: string, content: Content, { fromLink = false, other }: Partial<Pick<Draft, "fromLink" | "other">> = {}): Promise<void> {
  return inTurn(async () => {
    const taken = new Set((await listDrafts()).map((draft) => draft.name.toLowerCase()));
    let unique = name;
    for (let number = 2; taken.has(unique.toLowerCase()); number++) unique = `${name} ${number}`;
    await commitInput();
    dismissErrors();
    showDraft({ ...freshDraft(unique, content), fromLink, other });
    saveSoon();
  });
}

/** Opens a stored draft, and tells whether there was one. */
export async function openDraft(id: string): Promise<boolean> {
  await commitInput();
  const waiting = [...unsaved].find(([slot]) => slot.id === id);
  if (waiting) {
    showDraft(waiting[1], waiting[0]);
    return true;
  }
  const [record, summary] = await readDraft(id);
  const revision = summary?.revision ?? 0;
  // The same slot brings back the history, unless another tab has saved meanwhile.
  const slot = [...visited.keys()].find((earlier) => earlier.id === id && earlier.revision === revision);
  if (record) showDraft(draftOf(record), slot ?? { id, revision });
  return record !== undefined;
}

/** Reads a draft without opening it. */
export async function peekAtDraft(id: string): Promise<Draft | undefined> {
  const waiting = [...unsaved].find(([slot]) => slot.id === id);
  if (waiting) return waiting[1];
  const [record] = await readDraft(id);
  return record && draftOf(record);
}

/** Every draft, the latest first. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const stored = await readSummaries().catch(() => []);
  const waiting = [...unsaved].map(([slot, { name }]) => ({ ...slot, name, savedAt: Date.now() }));
  return [...waiting, ...stored.filter(({ id }) => !waiting.some((draft) => draft.id === id))].sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteDraft(id: string): Promise<void> {
  for (const slot of unsaved.keys()) if (slot.id === id) unsaved.delete(slot);
  await deleteRecord(id);
  // There may be room now.
  if (saving.get().failure) saveAll();
}

/** Opens the draft that this tab last showed, or else the latest, and tells whether there was one. */
export async function resumeDraft(): Promise<boolean> {
  const drafts = await listDrafts();
  const last = drafts.length > 0 ? sessionStorage.getItem(tabKey) : null;
  const draft = drafts.find(({ id }) => id === last) ?? drafts[0];
  return draft !== undefined && openDraft(draft.id);
}

saving.subscribe(({ slot }) => {
  // This runs at each keystroke, and a write costs far more than a read.
  if (slot.revision > 0 && sessionStorage.getItem(tabKey) !== slot.id) sessionStorage.setItem(tabKey, slot.id);
});
