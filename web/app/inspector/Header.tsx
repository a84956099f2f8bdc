import { ArrowLeft, ArrowRightLeft, ExternalLink, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { referenceOf } from "../base/reference";
import { retypeNodes } from "../canvas/actions/nodes";
import { select, useApp } from "../state/app";
import { isInside } from "../state/designs";
import { IconButton } from "../ui/Button";
import { removeSubject, renameSubject } from "./actions";
import { InputSetPicker } from "./InputSetPicker";
import { report } from "./rowMenu";
import { TextField } from "./TextField";
import { useForm } from "./view";

function below(button: Element): { x: number; y: number } {
  const { left, bottom } = button.getBoundingClientRect();
  return { x: left, y: bottom };
}

export function Header(): ReactNode {
  const { form } = useForm();
  const { subject, title, type, catalog, path } = form;
  const hasSets = useApp((state) => Object.keys(state.inputSets).length > 0);
  const inside = useApp(isInside);
  const readOnly = useApp((state) => state.readOnly);
  // Nodes and links are removed on the canvas, which first lists what refers to them.
  const isRemovable = path.length > 0 && !readOnly && subject.kind !== "node" && subject.kind !== "secret";
  return (
    <header className="form-header">
      <div className="form-title">
        {subject.kind !== "blueprint" && subject.kind !== "node" && (
          <IconButton
            size="small"
            icon={ArrowLeft}
            label={subject.kind === "link" ? `Back to ${subject.names[0]}` : "Back to the blueprint"}
            onClick={() => select(subject.kind === "link" ? { kind: "nodes", names: subject.names } : { kind: "none" }, "inspector")}
          />
        )}
        <h2 aria-label={title}>
          {path.length > 0 ? (
            <TextField label={`Name of the ${subject.kind}`} value={title} purpose={{ kind: "name", path: [], label: "name" }} data-name="" onCommit={(name) => renameSubject(form, name)} />
          ) : (
            <span className="truncate">{title}</span>
          )}
        </h2>
        {(hasSets || subject.kind === "blueprint") && !inside && <InputSetPicker />}
        {subject.kind === "node" && !readOnly && (
          <IconButton size="small" icon={ArrowRightLeft} label="Change the type" onClick={({ currentTarget }) => void retypeNodes(subject.names, below(currentTarget))} />
        )}
        {isRemovable && <IconButton size="small" icon={Trash2} label={`Remove the ${subject.kind}`} onClick={() => void removeSubject(form).then(report)} />}
      </div>
      <p className="form-type mono">
        {type && catalog ? (
          <a href={referenceOf(catalog, type)} target="_blank" rel="noopener" title="Open the type's reference page">
            <span className="truncate">{type}</span>
            <ExternalLink size={11} aria-hidden />
          </a>
        ) : (
          <span className="truncate">{type ?? subject.kind}</span>
        )}
      </p>
    </header>
  );
}
