import { registerCommands } from "../commands/registry";
import { connection } from "../run/connection";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import type { Shelf } from "./ManagerDialog";

const ManagerDialog = onDemand((extras) => extras.ManagerDialog);

const browse = (shelf: Shelf) => (): void => void openOverlay((close) => <ManagerDialog shelf={shelf} onClose={close} />);

/** A manager lets no page call it, so it is reached only through the proxy. */
const hasProxy = (): boolean => connection.get().token !== "";

registerCommands(
  { id: "manager.blueprints", title: "Open from a manager…", group: "Draft", when: hasProxy, run: browse("blueprints") },
  { id: "manager.plugins", title: "Add a manager's plugin…", group: "Draft", when: hasProxy, run: browse("plugins") },
);
