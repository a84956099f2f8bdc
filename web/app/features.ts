// Each feature registers its own panels, commands and editor extensions.
import "./canvas";
import "./catalogs";
import "./changes";
import "./commands";
import "./drafts";
import "./export";
import "./files";
import "./frame/commands";
import "./inspector";
import "./open";
import "./order";
import "./outline";
import "./palette";
import "./problems";
import "./save";
import "./share";
import "./text";
