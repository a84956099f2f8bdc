import { ArrowLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { leaveDesign } from "../client/designs";
import { useApp } from "../state/app";
import { baseName } from "../state/content";
import { trailOf } from "../state/designs";
import { Button, IconButton } from "../ui/Button";
import { focusCanvasQuietly } from "./picture/camera";
import "./Breadcrumbs.css";

/** The way from the main blueprint to the inner design that is shown. */
export function Breadcrumbs(): ReactNode {
  const trail = useApp(({ content }) => trailOf(content));
  const top = useApp(({ name, content }) => name || baseName(content.entry));
  const shown = trail.at(-1);
  if (!shown) return null;
  const titles = [top, ...trail.map(({ node, path, label }) => (node && label ? `${node} (${label})` : node || baseName(path)))];
  const back = (depth: number) => (): void => {
    focusCanvasQuietly();
    void leaveDesign(depth);
  };
  return (
    <nav className="breadcrumbs" aria-label="Inner design" data-breadcrumbs>
      <IconButton size="small" icon={ArrowLeft} label="Back to the outer design" keys="Shift+I" data-once onClick={back(trail.length - 1)} />
      <ol className="plain-list">
        {titles.slice(0, -1).map((title, depth) => (
          <li key={depth}>
            <Button variant="ghost" size="small" data-crumb={depth} onClick={back(depth)}>
              <span className="truncate">{title}</span>
            </Button>
            <ChevronRight size={13} aria-hidden />
          </li>
        ))}
        <li aria-current="location">
          <span className="truncate">{titles.at(-1)}</span>
        </li>
      </ol>
      <span className="breadcrumbs-file mono truncate" title={shown.path}>
        {shown.path}
      </span>
    </nav>
  );
}
