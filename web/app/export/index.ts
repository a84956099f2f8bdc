import { registerPaletteSource } from "../commands/registry";
import { registerPanel } from "../frame/panels";
import { onDemand } from "../ui/onDemand";
import { exportEntries } from "./menu";

const GeneratedPanel = onDemand((extras) => extras.GeneratedPanel);

registerPanel({ id: "generated", area: "bottom", title: "Generated", order: 30, component: GeneratedPanel });
registerPaletteSource(exportEntries);
