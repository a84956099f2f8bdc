import type { ReactNode } from "react";
import { moveFocus } from "./roving";
import "./Tabs.css";

export interface Tab {
  id: string;
  title: ReactNode;
  tooltip?: string;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  active: string | null;
  onSelect(id: string): void;
}

export function Tabs({ label, tabs, active, onSelect }: TabsProps): ReactNode {
  const reachable = tabs.some((tab) => tab.id === active) ? active : tabs[0]?.id;
  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={(event) => moveFocus(event, "[role=tab]", "horizontal")?.click()}>
      {tabs.map(({ id, title, tooltip }) => (
        <button
          key={id}
          type="button"
          className="tab"
          role="tab"
          data-tab={id}
          title={tooltip}
          aria-selected={id === active}
          tabIndex={id === reachable ? 0 : -1}
          ref={id === active ? keepInView : undefined}
          onClick={() => onSelect(id)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

function keepInView(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
