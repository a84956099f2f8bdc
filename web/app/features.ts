// Each feature registers its own panels, commands and editor extensions.
import "./canvas";
import "./commands";
import "./frame/commands";
import "./inspector";
import "./open";
import "./order";
import "./outline";
import "./palette";
import "./problems";
import "./text";
