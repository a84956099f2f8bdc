import { exchange } from "../engine/client";
import { receiveTree } from "../engine/trees";
import { app } from "../state/app";
import { type Tree, baseName } from "../state/content";
import { reportError } from "../ui/toast";
import { createDraft, freshDraft, resumeDraft, showDraft } from "./drafts";

/** Opens what the address asks for, or else the last draft, or else the example of a first visit. */
export async function openFirstDraft(): Promise<void> {
  addEventListener("hashchange", () => void openAddress());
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
  const example = /^example=(.*)/.exec(fragment)?.[1];
  await (example ? openExample(example) : openLink(fragment));
  // A reload must show the draft with its edits, and not open the link again.
  history.replaceState(null, "", location.pathname + location.search);
}

/** A link always becomes a new draft. Nothing is fetched, overwritten or run. */
export async function openLink(link: string): Promise<void> {
  try {
    const { result, blobs } = await exchange("decodeLink", { link });
    const blueprint = receiveTree(result.blueprint, blobs);
    const catalogs = result.catalogs.map((catalog) => receiveTree(catalog, blobs));
    createDraft(nameAfter(blueprint.entry, "Shared blueprint"), { ...blueprint, catalogs }, { fromLink: true });
  } catch (error) {
    reportError("The link could not be opened", error);
  }
}

export async function openExample(name: string): Promise<void> {
  try {
    createDraft(name, { ...(await fetchExample(name)), catalogs: [] });
  } catch (error) {
    reportError("The example could not be opened", error);
  }
}

async function fetchExample(name?: string): Promise<Tree> {
  const { result, blobs } = await exchange("example", { name });
  return receiveTree(result, blobs);
}

/** Names a draft after a file, unless that has the name that they all have. */
export function nameAfter(path: string, otherwise: string): string {
  const stem = baseName(path).replace(/(\.tar)?\.\w+$/, "");
  return stem && stem !== "blueprint" ? stem : otherwise;
}
