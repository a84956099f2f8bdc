import type { DecodedLink, FileTree } from "../engine/protocol";
import type { OtherVersion } from "../state/app";
import type { Content, Tree } from "../state/content";
import { type Bytes, decodeFile } from "../state/encoding";
import { exchange } from "./call";

/** Reads a tree from the blobs of a reply. */
export function receiveTree({ entry, files }: FileTree, blobs: Bytes[]): Tree {
  return { entry, files: Object.fromEntries(files.map(({ path, bytes }) => [path, decodeFile(blobAt(blobs, bytes))])) };
}

export function blobAt(blobs: Bytes[], index: number): Bytes {
  const blob = blobs[index];
  if (!blob) throw new Error(`the engine's reply has no attachment ${index}`);
  return blob;
}

/** What a share link holds, and a name for it. */
export async function readLink(link: string): Promise<{ name: string; content: Content; other?: OtherVersion }> {
  const { result, blobs } = await exchange("decodeLink", { link });
  const versionOf = ({ name, blueprint, catalogs, reader, isNewer = false }: DecodedLink): OtherVersion => ({
    name,
    isNewer,
    content: { ...receiveTree(blueprint, blobs), catalogs: catalogs.map((catalog) => receiveTree(catalog, blobs)), ...(reader && { reader }) },
  });
  return { ...versionOf(result), other: result.other && versionOf(result.other) };
}
