import { registerCommands } from "../commands/registry";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";

const ShareDialog = onDemand((extras) => extras.ShareDialog);

registerCommands({ id: "share", title: "Share a link…", group: "Draft", readsDraft: true, run: () => openOverlay((close) => <ShareDialog onClose={close} />) });
