import { GitCompare } from "lucide-react";
import type { ReactNode } from "react";
import { leaveDesign } from "../client/designs";
import { registerCommands } from "../commands/registry";
import { registerPanel, registerTopBarItem } from "../frame/panels";
import { isShown, panes, showArea, usePanes } from "../frame/panes";
import { app, useApp } from "../state/app";
import { isInside } from "../state/designs";
import { Button } from "../ui/Button";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";

const CompareDialog = onDemand((extras) => extras.CompareDialog);
const Comparison = onDemand((extras) => extras.Comparison);

const hasOther = (): boolean => app.get().other !== undefined;

/** Only a comparison that is in view is worked out. */
function ComparisonPanel(): ReactNode {
  const other = useApp((state) => state.other);
  const draftId = useApp((state) => state.draftId);
  const isOn = usePanes((state) => state.comparing);
  return other && isOn && <Comparison key={draftId} other={other} />;
}

function ComparisonSwitch(): ReactNode {
  const name = useApp((state) => state.other?.name);
  const isOn = usePanes((state) => isShown(state, "comparison"));
  if (name === undefined || isOn) return null;
  return (
    <Button icon={GitCompare} data-show-comparison aria-label="Show the comparison" title={`Compared with ${name}`} onClick={() => showArea("comparison")}>
      <span className="wide-only">Comparison</span>
    </Button>
  );
}

registerPanel({ id: "comparison", area: "comparison", title: "Comparison", order: 10, component: ComparisonPanel, when: hasOther });
registerTopBarItem(ComparisonSwitch);
registerCommands({ id: "compare", title: "Compare with…", group: "Draft", readsDraft: true, run: () => openOverlay((close) => <CompareDialog onClose={close} />) });

// A draft that has another version opens on their comparison.
app.subscribe((state, previous) => {
  if (state.draftId === previous.draftId && state.other?.content === previous.other?.content) return;
  if (state.other) showArea("comparison");
  else panes.set({ comparing: false });
});

// The comparison is of the main blueprint, and its clicks select nodes there. So it is never shown with an inner design.
panes.subscribe((state, previous) => {
  if (state.comparing && !previous.comparing) void leaveDesign(0);
});
app.subscribe((state, previous) => {
  if (state.draftId !== previous.draftId && state.other) void leaveDesign(0);
  else if (isInside(state) && !isInside(previous)) panes.set({ comparing: false });
});
