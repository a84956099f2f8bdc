import { ChevronDown, Download } from "lucide-react";
import type { ReactNode } from "react";
import { commitInput } from "../client/input";
import { commandItem } from "../commands/menuItem";
import type { PaletteEntry } from "../commands/registry";
import type { PreviewTarget } from "../engine/protocol";
import { MenuButton, type MenuItem } from "../ui/Menu";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import { listTargets } from "./targets";
import "./menu.css";

const ExportDialog = onDemand((extras) => extras.ExportDialog);

async function openExport(target: PreviewTarget): Promise<void> {
  await commitInput();
  openOverlay((close) => <ExportDialog target={target} onClose={close} />);
}

/** The targets that do not suit the blueprint come last, and say why when they are chosen. */
async function exportMenu(): Promise<MenuItem[]> {
  const targets = await listTargets().catch(() => []);
  const item = (target: PreviewTarget): MenuItem => ({ label: `${target.title}…`, detail: target.unsuited && "does not apply", run: () => openExport(target) });
  const groups = [
    [commandItem("download", { label: "Download the blueprint", icon: Download })],
    targets.filter((target) => !target.unsuited).map(item),
    targets.filter((target) => target.unsuited).map(item),
  ];
  return groups.filter((group) => group.length > 0).flatMap((group, i): MenuItem[] => (i > 0 ? ["separator", ...group] : group));
}

export function ExportButton(): ReactNode {
  return (
    <MenuButton data-export-menu items={exportMenu}>
      <Download size={15} className="export-icon" aria-hidden />
      <span className="wide-only">Export</span>
      <ChevronDown size={14} className="wide-only" aria-hidden />
    </MenuButton>
  );
}

export async function exportEntries(): Promise<PaletteEntry[]> {
  const suited = (await listTargets()).filter((target) => !target.unsuited);
  return suited.map((target) => ({ id: target.name, title: `Export: ${target.title}`, group: "Export", run: () => openExport(target) }));
}
