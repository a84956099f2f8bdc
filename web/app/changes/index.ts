import { registerPanel } from "../frame/panels";
import { onDemand } from "../ui/onDemand";

const ChangesPanel = onDemand((extras) => extras.ChangesPanel);

registerPanel({ id: "changes", area: "bottom", title: "Changes", order: 20, component: ChangesPanel });
