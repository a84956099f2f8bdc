import { runTask } from "../base/tasks";
import { call, retry } from "../client/call";
import { type Fix, registerFixSource } from "../client/fixes";
import { registerCommands } from "../commands/registry";
import type { Problem } from "../engine/protocol";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import { reportError, toast } from "../ui/toast";
import { loadCatalog } from "./fetchCatalog";

const CatalogDialog = onDemand((extras) => extras.CatalogDialog);

function openCatalogDialog(): void {
  openOverlay((close) => <CatalogDialog onClose={close} />);
}

function fetchImport(url: string): Promise<void> {
  return runTask("Loading the catalog…", (signal) => loadCatalog({ url }, signal)).then(
    () => toast({ tone: "success", message: "Catalog loaded" }),
    (error: unknown) => reportError("The catalog was not loaded", error),
  );
}

async function importFixes({ missingImport }: Problem): Promise<Fix[]> {
  if (!missingImport) return [];
  const { builtin, url, host } = await call("importSource", { target: missingImport });
  const supply = { title: "Add a catalog…", run: openCatalogDialog };
  if (builtin) return [{ title: "Try again", run: retry }, supply];
  return url ? [{ title: `Load it from ${host}`, run: () => fetchImport(url) }, supply] : [supply];
}

registerFixSource((problems) => Promise.all(problems.map(importFixes)));
registerCommands({ id: "catalog.add", title: "Add a catalog…", group: "Draft", run: openCatalogDialog });
