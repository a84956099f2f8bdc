import { FileInput } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { runTask } from "../base/tasks";
import { openItems, openOffered } from "./open";
import { type Offered, fromFileList, fromItems } from "./sources";
import "./DropZone.css";

let takeInstead: ((dropped: Promise<Offered[]>) => void) | undefined;

/** While its component is shown, dropped files go to `take` and are not opened. */
export function useDroppedFiles(take: (dropped: Promise<Offered[]>) => void): void {
  const onDrop = useEffectEvent(take);
  useEffect(() => {
    takeInstead = (dropped) => onDrop(dropped);
    return () => (takeInstead = undefined);
  }, []);
}

/** Takes files that are dropped anywhere on the page. */
export function DropZone(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Capturing keeps the editor from inserting a dropped file's text.
    const options = { capture: true, signal: listening.signal };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setHovering(!takeInstead && (event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null)));
      if (event.type === "drop") void openDropped(event.dataTransfer);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, options);
    return () => listening.abort();
  }, []);
  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <FileInput size={28} aria-hidden />
      <h2>Drop to open</h2>
      <p className="muted">A blueprint, folder, zip or CSAR opens as a new draft, and so does a Serverless service or a Terragrunt repository. A plugin.yaml or a file of types becomes a catalog.</p>
    </div>
  );
}

async function openDropped(transfer: DataTransfer): Promise<void> {
  // The items are only there while the event lasts.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (takeInstead) return takeInstead(entries.length < items.length ? Promise.resolve(fromFileList(transfer.files)) : runTask("Opening…", (signal) => fromItems(entries, signal)));
  if (entries.length < items.length) return openOffered(fromFileList(transfer.files));
  const handles = await Promise.all(items.map((item) => item.getAsFileSystemHandle?.().catch(() => null)));
  return openItems(entries, handles.flatMap((handle) => handle ?? []));
}
