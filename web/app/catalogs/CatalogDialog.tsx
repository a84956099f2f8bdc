import { FileInput, Server } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useStore } from "../base/store";
import { runCommand } from "../commands/registry";
import { openCatalogs } from "../open/open";
import { chooseFiles, load } from "../open/sources";
import { connection } from "../run/connection";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { verbatim } from "../ui/textInput";
import { toast } from "../ui/toast";
import { useAction } from "../ui/useAction";
import { loadCatalog } from "./fetchCatalog";
import "./CatalogDialog.css";

export function CatalogDialog({ onClose }: { onClose(): void }): ReactNode {
  const [source, setSource] = useState({ url: "", sha256: "" });
  const { busy, failure, attempt } = useAction();
  const loading = useRef<AbortController>(null);
  useEffect(() => () => loading.current?.abort(), []);

  const add = (work: (signal: AbortSignal) => Promise<void>): void =>
    attempt(async () => {
      loading.current?.abort();
      loading.current = new AbortController();
      await work(loading.current.signal);
      onClose();
      toast({ tone: "success", message: "Catalog loaded" });
    });
  const hasProxy = useStore(connection, ({ token }) => token !== "");
  const browseManager = (): void => {
    onClose();
    runCommand("manager.plugins");
  };
  const footer = (
    <>
      <Button icon={FileInput} onClick={() => add(addChosenFiles)}>
        Choose a file…
      </Button>
      {hasProxy && (
        <Button icon={Server} data-catalog-from-manager onClick={browseManager}>
          From a manager…
        </Button>
      )}
      <span className="spacer" />
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form="catalog-address" disabled={!source.url.trim()}>
        Load
      </Button>
    </>
  );
  return (
    <Dialog title="Add a catalog" footer={footer} onClose={onClose}>
      <p className="muted">A catalog is a plugin.yaml, a file of types or a guide. This browser remembers it for all your drafts, and its types are checked and offered like the built-in ones.</p>
      <form id="catalog-address" className="catalog-form" action={() => add((signal) => loadCatalog({ ...source, url: source.url.trim() }, signal))}>
        <label className="labelled">
          Address
          <input className="input" name="url" {...verbatim} placeholder="https://example.com/plugin.yaml" value={source.url} onChange={(e) => setSource({ ...source, url: e.target.value })} />
        </label>
        <label className="labelled">
          SHA-256 checksum, if you have one
          <input className="input" name="sha256" {...verbatim} value={source.sha256} onChange={(e) => setSource({ ...source, sha256: e.target.value })} />
        </label>
      </form>
      {busy && <Notice tone="note">Loading…</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}

async function addChosenFiles(signal: AbortSignal): Promise<void> {
  const chosen = await chooseFiles();
  if (chosen.length === 0) throw new DOMException("no file was chosen", "AbortError");
  await openCatalogs(await load(chosen, signal));
}
