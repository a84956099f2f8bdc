import type { MenuAction } from "../ui/Menu";
import { findCommand, isAvailable, runCommand } from "./registry";

/** A menu's row for a command, with the command's title and shortcut. */
export function commandItem(id: string, look: Partial<MenuAction> = {}): MenuAction {
  const command = findCommand(id);
  return { label: command?.title ?? id, keys: command?.keys?.[0], disabled: !command || !isAvailable(command), run: () => runCommand(id), ...look };
}
