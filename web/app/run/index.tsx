import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { registerCommands, runCommand } from "../commands/registry";
import { registerPanel, registerTopBarItem } from "../frame/panels";
import { Button } from "../ui/Button";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import { startConnection } from "./connection";
import { RunLog, RunStatus } from "./RunLog";
import { startWatching } from "./watch";

const RunDialog = onDemand((extras) => extras.RunDialog);

function RunButton(): ReactNode {
  return (
    <Button icon={Play} aria-label="Run" data-run onClick={() => runCommand("run")}>
      <span className="wide-only">Run</span>
    </Button>
  );
}

let closeDialog: (() => void) | undefined;

/** The dialog shows only once the engine has answered, so Run can be pressed again before that. */
function openDialog(): void {
  closeDialog?.();
  closeDialog = openOverlay((close) => <RunDialog onClose={close} />);
}

startConnection();
startWatching();
registerTopBarItem(RunButton);
registerPanel({ id: "run", area: "bottom", title: "Run log", order: 50, component: RunLog, badge: RunStatus });
registerCommands({ id: "run", title: "Run a workflow…", group: "Draft", readsDraft: true, run: openDialog });
