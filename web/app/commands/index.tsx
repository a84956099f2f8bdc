import { redo, undo } from "../client/edits";
import { isEditable } from "../state/app";
import { onDemand } from "../ui/onDemand";
import { openOverlay } from "../ui/overlays";
import { CommandPalette } from "./CommandPalette";
import { registerCommands } from "./registry";

const ShortcutsDialog = onDemand((extras) => extras.ShortcutsDialog);

registerCommands(
  { id: "history.undo", title: "Undo", group: "Edit", keys: ["Mod+Z"], when: isEditable, run: undo },
  { id: "history.redo", title: "Redo", group: "Edit", keys: ["Mod+Shift+Z", "Mod+Y"], when: isEditable, run: redo },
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
