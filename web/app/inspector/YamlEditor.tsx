import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useQuery } from "../client/useQuery";
import type { AssistRow } from "../engine/protocol";
import { indentAfter } from "../text/indentation";
import { Button } from "../ui/Button";
import { rowsFor, verbatim } from "../ui/textInput";
import { type Result, perform } from "./actions";
import { purposeOf, useDraft } from "./useDraft";
import { useForm, view } from "./view";

/** A row's whole value as YAML. */
export function YamlEditor({ row }: { row: AssistRow }): ReactNode {
  const { data } = useQuery("detail", { path: row.path });
  return data && <Editor row={row} yaml={data.yaml.replace(/\n$/, "")} />;
}

function startIndentedLine({ value, selectionStart }: HTMLTextAreaElement): void {
  const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
  // Unlike setting the value, this keeps the field's own undo history.
  document.execCommand("insertText", false, `\n${" ".repeat(indentAfter(line, 2))}`);
}

function Editor({ row, yaml }: { row: AssistRow; yaml: string }): ReactNode {
  const { form } = useForm();
  const area = useRef<HTMLTextAreaElement>(null);
  const close = (): void => view.set({ editingYaml: null, focusing: row.path });
  const submit = async (text: string): Promise<Result> => {
    const result = await perform(form, row, "yaml", `${text}\n`);
    if (result === "done" && area.current) close();
    return result;
  };
  const draft = useDraft(yaml, submit, purposeOf(row, "yaml"));
  const apply = (): unknown => draft.commit(draft.text) || close();
  const cancel = (): void => {
    draft.discard();
    close();
  };
  useLayoutEffect(() => {
    area.current?.focus();
    area.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div className="field-yaml">
      <textarea
        ref={area}
        className="input mono"
        aria-label={`YAML of ${row.label}`}
        aria-invalid={draft.refusal !== ""}
        {...verbatim}
        wrap="off"
        rows={rowsFor(draft.text)}
        value={draft.text}
        onChange={(event) => draft.type(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") cancel();
          else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) apply();
          else if (event.key === "Enter" && !event.nativeEvent.isComposing) startIndentedLine(event.currentTarget);
          else return;
          event.preventDefault();
        }}
      />
      <div className="field-yaml-footer">
        <span className="field-refusal" role="alert">
          {draft.refusal}
        </span>
        <Button size="small" variant="ghost" onClick={cancel}>
          Cancel
        </Button>
        <Button size="small" variant="primary" title="Ctrl+Enter" onClick={apply}>
          Apply
        </Button>
      </div>
    </div>
  );
}
