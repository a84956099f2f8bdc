import { registerPaletteSource } from "../commands/registry";
import { registerPanel } from "../frame/panels";
import { GeneratedPanel } from "./GeneratedPanel";
import { exportEntries } from "./menu";

registerPanel({ id: "generated", area: "bottom", title: "Generated", order: 30, component: GeneratedPanel });
registerPaletteSource(exportEntries);
