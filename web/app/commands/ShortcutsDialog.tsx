import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog";
import { Keys } from "../ui/Keys";
import { allCommands } from "./registry";
import "./ShortcutsDialog.css";

export function ShortcutsDialog({ onClose }: { onClose(): void }): ReactNode {
  const groups = Map.groupBy(allCommands().filter((command) => command.keys?.length), (command) => command.group);
  return (
    <Dialog title="Keyboard shortcuts" size="wide" onClose={onClose}>
      <div className="shortcuts" tabIndex={0} role="group" aria-label="Shortcuts">
        {[...groups].map(([group, commands]) => (
          <section key={group}>
            <h3 className="section-title">{group}</h3>
            {commands.map(({ id, title, keys }) => (
              <p key={id}>
                {title} <Keys keys={keys?.[0] ?? ""} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
