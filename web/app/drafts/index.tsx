import { registerCommands } from "../commands/registry";
import { app } from "../state/app";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import { ask } from "../ui/prompt";

const DraftsDialog = onDemand((extras) => extras.DraftsDialog);
const StartDialog = onDemand((extras) => extras.StartDialog);

function askForName(): void {
  ask({ title: "Rename the draft", label: "Name", initial: app.get().name, action: "Rename", accept: (name) => app.set({ name }) });
}

registerCommands(
  { id: "draft.new", title: "New blueprint…", group: "Draft", keys: ["Alt+N"], run: () => openOverlay((close) => <StartDialog onClose={close} />) },
  { id: "draft.list", title: "Drafts…", group: "Draft", keys: ["Alt+O"], run: () => openOverlay((close) => <DraftsDialog onClose={close} />) },
  { id: "draft.rename", title: "Rename the draft…", group: "Draft", run: askForName },
);
