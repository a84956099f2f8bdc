import { registerCommands } from "../commands/registry";
import { registerPanel, showPanel } from "../frame/panels";
import { focusSearch, Palette } from "./Palette";

registerPanel({ id: "types", area: "left", title: "Types", order: 10, component: Palette });

registerCommands({
  id: "types.search",
  title: "Search types",
  group: "Canvas",
  keys: ["/"],
  run: () => {
    showPanel("types");
    focusSearch();
  },
});
