import { registerPanel } from "../frame/panels";
import { TextPane } from "./TextPane";

registerPanel({ id: "text", area: "text", title: "Text", order: 10, component: TextPane });
