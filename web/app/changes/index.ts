import { registerPanel } from "../frame/panels";
import { ChangesPanel } from "./ChangesPanel";

registerPanel({ id: "changes", area: "bottom", title: "Changes", order: 20, component: ChangesPanel });
