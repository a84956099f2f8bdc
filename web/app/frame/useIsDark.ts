// Apart from theme.ts, which every page loads before its first paint, and which must not bring React along.
import { useSyncExternalStore } from "react";
import { isDark } from "./theme";

function onThemeChange(notify: () => void): () => void {
  const [chosen, system] = [new MutationObserver(notify), matchMedia("(prefers-color-scheme: dark)")];
  chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  system.addEventListener("change", notify);
  return () => {
    chosen.disconnect();
    system.removeEventListener("change", notify);
  };
}

export const useIsDark = (): boolean => useSyncExternalStore(onThemeChange, isDark);
