import { app } from "../state/app";
import { redo, undo } from "../state/edits";
import { openOverlay } from "../ui/overlays";
import { CommandPalette } from "./CommandPalette";
import { registerCommands } from "./registry";
import { ShortcutsDialog } from "./ShortcutsDialog";

const editable = (): boolean => !app.get().readOnly;

registerCommands(
  { id: "history.undo", title: "Undo", group: "Edit", keys: ["Mod+Z"], when: editable, run: undo },
  { id: "history.redo", title: "Redo", group: "Edit", keys: ["Mod+Shift+Z", "Mod+Y"], when: editable, run: redo },
  {
    id: "palette",
    title: "Search and commands",
    group: "Help",
    keys: ["Mod+K"],
    whileTyping: true,
    run: () => openOverlay((close) => <CommandPalette onClose={close} />),
  },
  { id: "shortcuts", title: "Keyboard shortcuts", group: "Help", keys: ["?"], run: () => openOverlay((close) => <ShortcutsDialog onClose={close} />) },
);
