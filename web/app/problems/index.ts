import { registerCommands } from "../commands/registry";
import { registerPanel } from "../frame/panels";
import { goToNextProblem } from "./navigation";
import { ProblemsPanel } from "./ProblemsPanel";
import { ProblemCount } from "./Status";

registerPanel({ id: "problems", area: "bottom", title: "Problems", order: 10, component: ProblemsPanel, badge: ProblemCount, keys: ["Mod+Shift+M"] });

registerCommands(
  { id: "problems.next", title: "Next problem", group: "Edit", keys: ["F8"], run: () => goToNextProblem(1) },
  { id: "problems.previous", title: "Previous problem", group: "Edit", keys: ["Shift+F8"], run: () => goToNextProblem(-1) },
);
