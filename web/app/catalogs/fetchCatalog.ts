import { openCatalogs } from "../open/open";
import { app } from "../state/app";
import { baseName } from "../state/content";
import type { Bytes } from "../state/encoding";

const timeLimitSeconds = 30;
const mostBytes = 10 * 2 ** 20;

/** Fetches a catalog, checks it and adds it to the draft. Only the user's click may lead here. */
export async function loadCatalog({ url, sha256 }: { url: string; sha256?: string }, signal: AbortSignal): Promise<void> {
  const { draftId } = app.get();
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Error("give an address that starts with https://");
  const address = new URL(url);
  const bytes = await download(address, signal);
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 512)))) {
    throw new Error(`that address gives a web page, not YAML; use the address of the raw file`);
  }
  if (sha256 && (await checksum(bytes)) !== sha256.trim().toLowerCase()) {
    throw new Error("the file does not have the expected checksum, so it was not loaded; it may have been changed or cut short");
  }
  const name = baseName(address.pathname);
  if (app.get().draftId !== draftId) throw new Error("another draft was opened meanwhile; load the catalog again");
  await openCatalogs([{ path: /\.(ya?ml|tosca|zip|csar)$/i.test(name) ? name : "plugin.yaml", bytes }]);
}

async function download(address: URL, cancelled: AbortSignal): Promise<Bytes> {
  const timeout = AbortSignal.timeout(timeLimitSeconds * 1000);
  try {
    const response = await fetch(address, { signal: AbortSignal.any([cancelled, timeout]), credentials: "omit" });
    if (response.status === 404) throw new Error(`there is no such file at ${address.host} (404); check the address`);
    if (!response.ok) throw new Error(`the server at ${address.host} answered ${response.status}; try later, or download the file and drop it here`);
    return await readWithinLimit(response);
  } catch (error) {
    if (timeout.aborted) throw new Error(`no answer came from ${address.host} within ${timeLimitSeconds} seconds; try later, or download the file and drop it here`);
    // The browser does not say which.
    if (error instanceof TypeError) throw new Error(`the server at ${address.host} cannot be reached, or does not let this page read from it; download the file and drop it here`);
    throw error;
  }
}

async function readWithinLimit(response: Response): Promise<Bytes> {
  let size = 0;
  const chunks: Bytes[] = [];
  const collect = (chunk: Bytes): void => {
    if ((size += chunk.length) > mostBytes) throw new Error("the file is larger than 10 MB, which no catalog is; check the address");
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write: collect }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function checksum(bytes: Bytes): Promise<string> {
  if (!isSecureContext) throw new Error("a page without https cannot check a checksum; download the file and drop it here");
  return [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
