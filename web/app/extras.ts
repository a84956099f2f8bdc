// What a first picture does not need. It is one script, since each further one would cut the first visit's code into more files.
export { CatalogDialog } from "./catalogs/CatalogDialog";
export { ChangesPanel } from "./changes/ChangesPanel";
export { ShortcutsDialog } from "./commands/ShortcutsDialog";
export { CompareDialog } from "./compare/CompareDialog";
export { Comparison } from "./compare/Comparison";
export { DraftsDialog } from "./drafts/DraftsDialog";
export { StartDialog } from "./drafts/StartDialog";
export { ExportDialog } from "./export/ExportDialog";
export { GeneratedPanel } from "./export/GeneratedPanel";
export { ManagerDialog } from "./manager/ManagerDialog";
export { Order } from "./order/Order";
export { RunDialog } from "./run/RunDialog";
export { ShareDialog } from "./share/ShareDialog";
