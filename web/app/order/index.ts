import { registerPanel } from "../frame/panels";
import { onDemand } from "../ui/onDemand";

const Order = onDemand((extras) => extras.Order);

registerPanel({ id: "order", area: "bottom", title: "Order", order: 40, component: Order });
