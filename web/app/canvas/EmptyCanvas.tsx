import { Plus } from "lucide-react";
import { useApp } from "../state/app";
import { Button } from "../ui/Button";
import { Keys } from "../ui/Keys";
import { quickAdd } from "./actions/nodes";

export function EmptyCanvas() {
  const canAdd = useApp((state) => !state.readOnly && Boolean(state.analysis?.family));
  return (
    <div className="canvas-empty">
      <svg viewBox="0 0 168 112" width="168" height="112" aria-hidden="true">
        <rect x="9" y="1" width="96" height="34" rx="8" />
        <path className="sketch-text" d="M22 14h34M22 23h52" />
        <path d="M57 35c0 24 54 16 54 40" />
        <rect className="sketch-next" x="63" y="76" width="96" height="34" rx="8" />
        <path className="sketch-next" d="M111 87v12M105 93h12" />
      </svg>
      <h2>{canAdd ? "Start with a node" : "No nodes to draw"}</h2>
      {canAdd ? (
        <>
          <p>
            Drag a type here from the list, or press <Keys keys="/" /> and type its name. Its import comes with it.
          </p>
          <Button variant="primary" icon={Plus} onClick={() => void quickAdd()}>
            Add a node
          </Button>
        </>
      ) : (
        <p>Nodes appear here once the text states a version and some node templates.</p>
      )}
    </div>
  );
}
