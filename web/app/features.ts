// Each feature registers its own panels, commands and editor extensions.
import "./commands";
import "./frame/commands";
import "./open";
import "./problems";
import "./text";
