import { ChevronDown, ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import { useApp } from "../state/app";
import { IconButton } from "../ui/Button";
import { type Tab, Tabs } from "../ui/Tabs";
import { useFocusKeeping } from "./focus";
import { type Panel, panelsIn, showPanel } from "./panels";
import { PanelView } from "./PanelView";
import { type Area, isShown, panes, usePanes } from "./panes";
import { Splitter } from "./Splitter";
import "./Workbench.css";

const narrowTabs: (Tab & { id: Area })[] = [
  { id: "canvas", title: "Canvas" },
  { id: "text", title: "Text" },
  { id: "inspector", title: "Inspector" },
  { id: "left", title: "Browse" },
  { id: "bottom", title: "Review" },
];

/** The panes. A hidden canvas, inspector or text stays mounted, so that it keeps its place. */
export function Workbench(): ReactNode {
  const state = usePanes((all) => all);
  const draftId = useApp((all) => all.draftId);
  useFocusKeeping(state, draftId);
  const shown = (area: Area): boolean => isShown(state, area);
  const sized = (size: number, when = true): { flex: string } | undefined => (when && !state.narrow ? { flex: `0 1 ${size}px` } : undefined);
  const right = shown("inspector") || shown("text");
  const middle = shown("canvas") || shown("comparison");
  return (
    <main className="workbench" data-draft={draftId}>
      <div className="workbench-columns" hidden={state.narrow && shown("bottom")}>
        <section className="area" data-area="left" aria-label="Sidebar" hidden={!shown("left")} style={sized(state.leftWidth)}>
          <Sidebar />
        </section>
        {shown("left") && shown("canvas") && <Splitter size="leftWidth" />}
        <SingleArea area="canvas" label="Canvas pane" shown={shown("canvas")} />
        <SingleArea area="comparison" label="Comparison pane" shown={shown("comparison")} />
        {right && middle && <Splitter size="rightWidth" />}
        <div className="workbench-right" data-squeezed={shown("bottom") && shown("text")} hidden={!right} style={sized(state.rightWidth, middle)}>
          <SingleArea area="inspector" label="Inspector pane" shown={shown("inspector")} style={sized(state.inspectorHeight, shown("text"))} />
          {shown("inspector") && shown("text") && <Splitter size="inspectorHeight" />}
          <SingleArea area="text" label="Text pane" shown={shown("text")} />
        </div>
      </div>
      {shown("bottom") && !state.narrow && <Splitter size="bottomHeight" />}
      <section
        className="area"
        data-area="bottom"
        data-open={shown("bottom")}
        aria-label="Bottom panel"
        hidden={state.narrow && !shown("bottom")}
        style={sized(state.bottomHeight, shown("bottom"))}
      >
        <Drawer open={shown("bottom")} collapsible={!state.narrow} />
      </section>
      {state.narrow && (
        <div className="workbench-switch">
          <Tabs label="Panes" tabs={narrowTabs} active={state.narrowArea} onSelect={(id) => panes.set({ narrowArea: id as Area })} />
        </div>
      )}
    </main>
  );
}

function SingleArea({ area, label, shown, style }: { area: Area; label: string; shown: boolean; style?: { flex: string } }): ReactNode {
  return (
    <section className="area" data-area={area} aria-label={label} hidden={!shown} style={style}>
      {panelsIn(area).map((panel) => (
        <PanelView key={panel.id} panel={panel} />
      ))}
    </section>
  );
}

function useTabs(area: "left" | "bottom"): { tabs: Tab[]; active: Panel | undefined } {
  const chosen = usePanes((state) => state[`${area}Tab`]);
  const panels = panelsIn(area);
  const tabs = panels.map(({ id, title, badge: Badge }) => ({
    id,
    title: (
      <>
        {title}
        {Badge && <Badge />}
      </>
    ),
  }));
  return { tabs, active: panels.find((panel) => panel.id === chosen) ?? panels[0] };
}

function Sidebar(): ReactNode {
  const { tabs, active } = useTabs("left");
  return (
    <>
      <div className="area-header">
        <Tabs label="Sidebar" tabs={tabs} active={active?.id ?? null} onSelect={showPanel} />
      </div>
      <PanelView panel={active} role="tabpanel" />
    </>
  );
}

function Drawer({ open, collapsible }: { open: boolean; collapsible: boolean }): ReactNode {
  const { tabs, active } = useTabs("bottom");
  return (
    <>
      <div className="area-header">
        <Tabs label="Bottom panel" tabs={tabs} active={open ? (active?.id ?? null) : null} onSelect={showPanel} />
        {collapsible && (
          <IconButton icon={open ? ChevronDown : ChevronUp} size="small" label={open ? "Close the panel" : "Open the panel"} keys="Mod+J" onClick={() => panes.set({ bottomOpen: !open })} />
        )}
      </div>
      {open && <PanelView panel={active} role="tabpanel" />}
    </>
  );
}
