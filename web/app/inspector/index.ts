import { call } from "../engine/client";
import { registerPanel } from "../frame/panels";
import { applyOps } from "../state/edits";
import { registerFixSource } from "../state/fixes";
import { registerEditorExtension } from "../text/extensions";
import { Inspector } from "./Inspector";
import { completion } from "./text/completion";
import { hoverHelp } from "./text/hover";
import { navigation } from "./text/navigation";
import "./text/text.css";

registerPanel({ id: "inspector", area: "inspector", title: "Inspector", order: 10, component: Inspector, keys: ["Alt+I"] });

registerEditorExtension((path) => [completion(path), hoverHelp(path), navigation(path)]);

registerFixSource(async (problems) => {
  const found = await call("fixes", { problems: problems.map((problem) => problem.index) });
  return found.map((fixes) => fixes.map(({ title, ops }) => ({ title, run: () => applyOps(ops) })));
});
