import { ArrowDown, ArrowUp, Braces, Eraser, LogIn, Pencil, SquareFunction, Trash2 } from "lucide-react";
import type { AssistActionKind, AssistForm, AssistRow } from "../engine/protocol";
import { type MenuAction, type MenuItem, openMenu } from "../ui/Menu";
import { toast } from "../ui/toast";
import { type Result, perform } from "./actions";
import { view } from "./view";

/** Says why an action that has no field of its own was not done. */
export function report(result: Result): void {
  if (typeof result === "object" && result.refused) toast({ tone: "warning", message: result.refused });
}

export function openFunctionMenu(form: AssistForm, row: AssistRow, anchor: Element): void {
  const choose = (name: string) => () => perform(form, row, "call", name).then(report);
  const functions = form.functions.map(({ text, detail }) => ({ label: text, detail, checked: text === row.function, run: choose(text) }));
  openMenu(anchor, row.function ? [{ label: "A plain value", checked: false, run: choose("") }, "separator", ...functions] : functions);
}

export function openRowMenu(form: AssistForm, row: AssistRow, anchor: Element): void {
  const run = (kind: AssistActionKind) => () => perform(form, row, kind).then(report);
  const offered: [AssistActionKind, MenuAction][] = [
    ["makeInput", { label: "Make input", icon: LogIn, run: run("makeInput") }],
    ["call", { label: row.function ? "Change the function…" : "Use a function…", icon: SquareFunction, run: () => openFunctionMenu(form, row, anchor) }],
    ["yaml", { label: "Edit as YAML", icon: Braces, run: () => view.set({ editingYaml: row.path }) }],
    ["rename", { label: "Rename", icon: Pencil, run: () => view.set({ renaming: row.path }) }],
    ["moveUp", { label: "Move up", icon: ArrowUp, run: run("moveUp") }],
    ["moveDown", { label: "Move down", icon: ArrowDown, run: run("moveDown") }],
    ["clear", { label: row.default === undefined ? "Clear" : "Back to the default", icon: Eraser, run: run("clear") }],
    ["remove", { label: "Remove", icon: Trash2, danger: true, run: run("remove") }],
  ];
  const items: MenuItem[] = offered.filter(([kind]) => row.actions.includes(kind)).map(([, item]) => item);
  if (items.length > 0) openMenu(anchor, items);
}
