import { registerPanel } from "../frame/panels";
import { Order } from "./Order";

registerPanel({ id: "order", area: "bottom", title: "Order", order: 40, component: Order });
