import { BookOpen, House, Keyboard } from "lucide-react";
import { commandItem } from "../commands/menuItem";
import type { MenuItem } from "../ui/Menu";
import { isShown, panes } from "./panes";
import { type Theme, chooseTheme } from "./theme";

export function viewMenu(): MenuItem[] {
  const state = panes.get();
  const theme = (label: string, value: Theme): MenuItem => ({ label, checked: document.documentElement.dataset.theme === value, run: () => chooseTheme(value) });
  const paneItems: MenuItem[] = [
    commandItem("view.left", { label: "Sidebar", checked: isShown(state, "left") }),
    commandItem("view.inspector", { label: "Inspector", checked: isShown(state, "inspector") }),
    commandItem("view.text", { label: "Text", checked: isShown(state, "text") }),
    commandItem("view.bottom", { label: "Bottom panel", checked: isShown(state, "bottom") }),
    "separator",
    commandItem("view.canvasAlone", { label: "Full-width canvas", checked: state.alone === "canvas" }),
    commandItem("view.textAlone", { label: "Full-width text", checked: state.alone === "text" }),
    "separator",
  ];
  return [
    ...(state.narrow ? [] : paneItems),
    theme("System theme", "system"),
    theme("Light", "light"),
    theme("Dark", "dark"),
    "separator",
    commandItem("shortcuts", { icon: Keyboard }),
    { label: "Manual", icon: BookOpen, run: () => open("../docs/composer/", "_blank") },
    { label: "About toscanvas", icon: House, run: () => open("../", "_blank") },
  ];
}
