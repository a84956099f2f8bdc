import { FileQuestion, Lock, Maximize2, Minimize2, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { sentence } from "../base/words";
import { useQuery } from "../client/useQuery";
import { runCommand } from "../commands/registry";
import type { Span } from "../engine/protocol";
import { showArea, usePanes } from "../frame/panes";
import { app, useApp } from "../state/app";
import { baseName, fileAt } from "../state/content";
import { shownFile } from "../state/designs";
import { encodeFile, isOpaque } from "../state/encoding";
import { commit } from "../state/history";
import { attention } from "../state/selection";
import { Button, IconButton } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";
import { type Tab, Tabs } from "../ui/Tabs";
import { CodeView } from "./CodeView";
import { DraftEditor } from "./DraftEditor";

// No file has this path.
const catalogTab = "/catalog";

export function TextPane(): ReactNode {
  const activeFile = useApp((state) => state.activeFile);
  const alone = usePanes((state) => state.alone === "text");
  const narrow = usePanes((state) => state.narrow);
  const [catalogPlace, closeCatalog] = useCatalogPlace();
  const tabs = useFileTabs();
  if (catalogPlace) {
    const title = (
      <>
        <Lock size={12} aria-hidden />
        {baseName(catalogPlace.file)}
      </>
    );
    tabs.push({ id: catalogTab, title, tooltip: "A catalog is read-only" });
  }
  const choose = (id: string): void => {
    if (id === catalogTab) return;
    closeCatalog();
    app.set({ activeFile: id });
  };
  return (
    <>
      <div className="area-header">
        <Tabs label="Open files" tabs={tabs} active={catalogPlace ? catalogTab : activeFile} onSelect={choose} />
        {catalogPlace && <IconButton icon={X} size="small" label="Close the catalog" onClick={closeCatalog} />}
        {!narrow && <IconButton icon={alone ? Minimize2 : Maximize2} size="small" label="Full-width text" keys="Mod+E" onClick={() => runCommand("view.textAlone")} />}
      </div>
      {catalogPlace && <CatalogText place={catalogPlace} />}
      <DraftText hidden={catalogPlace !== null} />
    </>
  );
}

/** The blueprint's own files always have a tab; any other has one while it is shown. */
function useFileTabs(): Tab[] {
  const entry = useApp((state) => shownFile(state.content));
  const activeFile = useApp((state) => state.activeFile);
  const documents = useApp((state) => state.analysis?.documents.join("\n"));
  const paths = [...new Set([entry, ...(documents ? documents.split("\n") : []), activeFile])];
  const isAmbiguous = (path: string): boolean => paths.some((other) => other !== path && baseName(other) === baseName(path));
  return paths.map((path) => ({ id: path, title: isAmbiguous(path) ? path : baseName(path), tooltip: path }));
}

/** The place in a catalog that was last revealed, until the user turns back to the draft. */
function useCatalogPlace(): [Span | null, () => void] {
  const [place, setPlace] = useState<Span | null>(null);
  useEffect(
    () =>
      attention.subscribe(({ spans: [span], reason }) => {
        setPlace(span?.readOnly ? span : null);
        if (reason === "goal") showArea("text");
      }),
    [],
  );
  useEffect(
    () =>
      app.subscribe((state, previous) => {
        if (state.activeFile !== previous.activeFile || state.selection !== previous.selection || state.draftId !== previous.draftId) setPlace(null);
      }),
    [],
  );
  return [place, () => setPlace(null)];
}

function CatalogText({ place }: { place: Span }): ReactNode {
  const { data, error } = useQuery("catalogText", { file: place.file });
  if (error) return <Notice tone="error">{sentence(error)}</Notice>;
  return data === undefined ? null : <CodeView path={place.file} text={data} range={place} isBlueprint />;
}

function DraftText({ hidden }: { hidden: boolean }): ReactNode {
  const file = useApp((state) => fileAt(state.content.files, state.activeFile));
  const opaque = file !== undefined && isOpaque(file);
  return (
    <div className="editor-host" hidden={hidden}>
      {opaque && (
        <Empty icon={FileQuestion} title="This file is not text">
          It is kept as it is, and goes into downloads and packages.
        </Empty>
      )}
      {!opaque && file?.encoding === "binary" && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={convertActiveFile}>
              Convert to UTF-8
            </Button>
          }
        >
          This file is not UTF-8, so it is read-only.
        </Notice>
      )}
      <div className="editor-host" data-text hidden={opaque} ref={mountEditor} />
    </div>
  );
}

function mountEditor(host: HTMLDivElement): () => void {
  const editor = new DraftEditor(host);
  return () => editor.destroy();
}

/** Text that is not Unicode is nearly always Windows-1252, or Latin-1, which that includes. */
function convertActiveFile(): void {
  const { content, activeFile } = app.get();
  const file = fileAt(content.files, activeFile);
  if (!file) return;
  const text = new TextDecoder("windows-1252").decode(encodeFile(file));
  commit({ ...content, files: { ...content.files, [activeFile]: { text, encoding: "utf-8" } } });
}
