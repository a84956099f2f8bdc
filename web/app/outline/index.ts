import { registerPanel } from "../frame/panels";
import { Outline } from "./Outline";

registerPanel({ id: "outline", area: "left", title: "Outline", order: 20, component: Outline });
