import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog";
import { Keys } from "../ui/Keys";
import { allCommands } from "./registry";
import "./ShortcutsDialog.css";

/** Keys that a field or the editor handles itself, so that they are no commands. */
const localKeys = [
  { group: "Text", title: "Complete", keys: ["Ctrl+Space"] },
  { group: "Text", title: "Fix the problem at the cursor", keys: ["Alt+Enter"] },
  { group: "Text", title: "Go to the definition", keys: ["F12"] },
  { group: "Text", title: "Find uses", keys: ["Shift+F12"] },
  { group: "Text", title: "Find and replace", keys: ["Mod+F"] },
  { group: "Inspector", title: "Open the field's menu", keys: ["Alt+Enter"] },
  { group: "Inspector", title: "Suggest values", keys: ["Alt+ArrowDown"] },
];

export function ShortcutsDialog({ onClose }: { onClose(): void }): ReactNode {
  const groups = Map.groupBy([...allCommands().filter((command) => command.keys?.length), ...localKeys], (command) => command.group);
  return (
    <Dialog title="Keyboard shortcuts" size="wide" onClose={onClose}>
      <div className="shortcuts" tabIndex={0} role="group" aria-label="Shortcuts">
        {[...groups].map(([group, commands]) => (
          <section key={group}>
            <h3 className="section-title">{group}</h3>
            {commands.map(({ title, keys }) => (
              <p key={title}>
                {title} <Keys keys={keys?.[0] ?? ""} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
