import { applyOps } from "../client/edits";
import { registerFixSource } from "../client/fixes";
import { registerCommands, registerPaletteSource } from "../commands/registry";
import { registerPanel, showPanel } from "../frame/panels";
import { app, isEditable } from "../state/app";
import { toast } from "../ui/toast";
import { goToNextProblem } from "./navigation";
import { ProblemsPanel } from "./ProblemsPanel";
import { readerEntries, readerFixes } from "./readers";
import { ProblemCount } from "./Status";

registerPanel({ id: "problems", area: "bottom", title: "Problems", order: 10, component: ProblemsPanel, badge: ProblemCount, keys: ["Mod+Shift+M"] });

registerFixSource((problems) => Promise.resolve(problems.map(readerFixes)));
registerPaletteSource(readerEntries);

async function upgrade(): Promise<void> {
  const applied = await applyOps([{ verb: "upgrade" }]);
  if (!applied) return;
  toast(applied.changed ? { message: "Upgraded", action: { label: "Show the changes", run: () => showPanel("changes") } } : { message: "There is nothing to upgrade automatically" });
}

registerCommands(
  { id: "upgrade", title: "Upgrade the blueprint", group: "Edit", readsDraft: true, when: () => isEditable() && app.get().analysis?.family === "cloudify", run: upgrade },
  { id: "problems.next", title: "Next problem", group: "Edit", keys: ["F8"], run: () => goToNextProblem(1) },
  { id: "problems.previous", title: "Previous problem", group: "Edit", keys: ["Shift+F8"], run: () => goToNextProblem(-1) },
);
