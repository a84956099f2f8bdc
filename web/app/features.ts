// Each feature registers its own panels, commands and editor extensions.
import "./canvas";
import "./commands";
import "./frame/commands";
import "./open";
import "./order";
import "./outline";
import "./palette";
import "./problems";
import "./text";
