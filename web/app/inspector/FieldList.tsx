import { type CSSProperties, type ReactNode, useState } from "react";
import type { AssistForm, AssistRow } from "../engine/protocol";
import { useStore } from "../state/store";
import { AddButton, AddPrompt } from "./Add";
import { Field } from "./Field";
import { samePath, startsWith } from "./paths";
import { useForm, view } from "./view";

interface FieldListProps {
  row: AssistRow;
  depth: number;
  withinShared?: boolean;
}

/** A row's key leaves out the subject's name, so that it outlives a rename. */
function keyOf(form: AssistForm, row: AssistRow): string {
  return JSON.stringify(form.path.length > 0 && startsWith(row.path, form.path) ? row.path.slice(form.path.length) : row.path);
}

/** The keys that have been seen, in the order of their coming. */
function useSeen(keys: string[]): string[] {
  const [seen, setSeen] = useState(keys);
  const known = new Set(seen);
  const added = keys.filter((key) => !known.has(key));
  if (added.length > 0) setSeen([...seen, ...added]);
  return [...seen, ...added];
}

/** The rows below a row. While a form is shown they keep their places, so that nothing moves under the pointer or the caret. */
export function FieldList({ row, depth, withinShared }: FieldListProps): ReactNode {
  const { form } = useForm();
  const rows = new Map(row.rows?.map((below) => [keyOf(form, below), below]));
  const focusing = useStore(view, (state) => state.focusing);
  const isAdding = useStore(view, ({ adding }) => samePath(adding, row.path));
  const isCalledFor = (below: AssistRow): boolean => !below.folded || below.problems !== undefined || (focusing !== null && startsWith(focusing, below.path));
  const order = useSeen([...rows.keys()]);
  const shown = new Set(useSeen([...rows].filter(([, below]) => isCalledFor(below)).map(([key]) => key)));
  // Whoever opens a group that has only defaults wants to see them.
  const [showsAll, setShowsAll] = useState(shown.size === 0 && (depth > 0 || row.folded === true));
  const folded = [...rows.keys()].filter((key) => !shown.has(key)).length;
  const canFold = folded > 0 && (shown.size > 0 || !showsAll || depth === 0);

  return (
    <div className="field-list" role="group" aria-label={row.label} data-nested={depth > 0} style={{ "--depth": depth } as CSSProperties}>
      {order.map((key) => {
        const below = rows.get(key);
        return below && (showsAll || shown.has(key)) && <Field key={key} row={below} depth={depth} withinShared={withinShared} />;
      })}
      {isAdding && <AddPrompt row={row} />}
      {!isAdding && (canFold || row.control === "function") && (
        <div className="field-footer">
          {canFold && (
            <button type="button" className="field-more" aria-expanded={showsAll} aria-label={`${folded} more in ${row.label}`} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? "Show fewer" : `${folded} more`}
            </button>
          )}
          {row.control === "function" && <AddButton row={row} />}
        </div>
      )}
    </div>
  );
}
