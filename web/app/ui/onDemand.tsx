import { type ComponentType, type ReactNode, createElement, useEffect } from "react";
import { createStore, useStore } from "../base/store";
import { toast } from "./toast";

type Extras = typeof import("../extras");

const script = createStore<{ extras?: Extras }>({});

/** Fetches the script of extras.ts, once. */
async function loadExtras(): Promise<Extras> {
  const extras = await import("../extras");
  script.set({ extras });
  return extras;
}

/**
 * Stands for a component of extras.ts, and shows it once its script is there.
 * React.lazy would hold it back for 300 ms, and take the page down if the script cannot be had.
 */
export function onDemand<Props extends object>(pick: (extras: Extras) => ComponentType<Props>): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const extras = useStore(script, (state) => state.extras);
    useEffect(() => void loadExtras().catch(offerReload), []);
    return extras && createElement(pick(extras), props);
  };
}

/** A browser remembers an import that failed until the page is loaded again. */
function offerReload(): void {
  toast({
    tone: "error",
    message: "A part of the composer could not be loaded",
    detail: "Check the connection, then reload. Your drafts stay as they are.",
    action: { label: "Reload", run: () => location.reload() },
  });
}
