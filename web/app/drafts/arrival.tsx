import { exchange } from "../client/call";
import { readLink, receiveTree } from "../client/trees";
import { app } from "../state/app";
import type { Tree } from "../state/content";
import { openOverlay } from "../ui/overlays";
import { reportError } from "../ui/toast";
import { AddTypeDialog } from "./AddTypeDialog";
import { createDraft, freshDraft, resumeDraft, showDraft } from "./drafts";
import { startRemembering } from "./remembered";

/** Opens what the address asks for, or else the last draft, or else the example of a first visit. */
export async function openFirstDraft(): Promise<void> {
  addEventListener("hashchange", () => void openAddress());
  await startRemembering();
  await openAddress();
  if (!app.get().draftId) await openLatestDraft();
}

export async function openLatestDraft(): Promise<void> {
  const resumed = await resumeDraft().catch((error: unknown) => reportError("Your last draft could not be opened", error));
  if (!resumed) showDraft(freshDraft("Welcome", { ...(await fetchExample()), catalogs: [] }));
}

async function openAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  const { example, add, else: starter = "" } = Object.fromEntries(new URLSearchParams(fragment));
  await (example ? openExample(example) : add ? offerType(add, starter) : openLink(fragment));
  // A reload must show the draft with its edits, and not open the link again.
  history.replaceState(null, "", location.pathname + location.search);
}

/** The starter is a link to a blueprint that has only a node of the type. */
async function offerType(type: string, starter: string): Promise<void> {
  const hasDraft = app.get().draftId !== "" || (await resumeDraft().catch(() => false));
  if (!hasDraft) return openLink(starter);
  openOverlay((close) => <AddTypeDialog type={type} onStartAnew={() => openLink(starter)} onClose={close} />);
}

/** A link always becomes a new draft. Nothing is fetched, overwritten or run. */
export async function openLink(link: string): Promise<void> {
  try {
    const { name, content, other } = await readLink(link);
    await createDraft(name, content, { fromLink: true, other });
  } catch (error) {
    reportError("The link could not be opened", error);
  }
}

export async function openExample(name: string): Promise<void> {
  try {
    await createDraft(name, { ...(await fetchExample(name)), catalogs: [] });
  } catch (error) {
    reportError("The example could not be opened", error);
  }
}

async function fetchExample(name?: string): Promise<Tree> {
  const { result, blobs } = await exchange("example", { name });
  return receiveTree(result, blobs);
}
