import { enterDesign } from "../client/designs";
import { registerCommands, registerPaletteSource } from "../commands/registry";
import { registerPanel, showPanel } from "../frame/panels";
import { app } from "../state/app";
import { designTitle } from "./actions/designs";
import { Canvas } from "./Canvas";
import { listenToClipboard } from "./clipboard";
import { canvasCommands } from "./commands";
import { focusCanvas } from "./picture/camera";
import { focusOn } from "./picture/focus";
import { followDraft, graph } from "./picture/graph";
import { dropStrayPresses } from "./secondPress";

registerPanel({ id: "canvas", area: "canvas", title: "Canvas", order: 10, component: Canvas });

registerCommands(...canvasCommands.map((command) => ({ ...command, pane: "canvas" })));

registerPaletteSource(() =>
  [...graph.get().cards.values()].map(({ name, shortType }) => ({
    id: `node ${name}`,
    title: name,
    detail: shortType,
    group: "Nodes",
    run: () => {
      showPanel("canvas");
      focusCanvas();
      void focusOn([name]);
    },
  })),
);

registerPaletteSource(() =>
  (app.get().analysis?.designs ?? []).map((step) => ({
    id: `design ${step.node} ${step.path}`,
    title: `Open ${step.node ? `inside ${step.node}` : "the topology"}: ${designTitle(step)}`,
    detail: step.path,
    group: "Inner designs",
    run: () => enterDesign(step),
  })),
);

followDraft();
listenToClipboard();
dropStrayPresses();
