import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import type { AssistOption } from "../engine/protocol";
import { useApp } from "../state/app";
import { verbatim } from "../ui/textInput";
import type { Result } from "./actions";
import { OptionList, matching } from "./OptionList";
import { type Purpose, useDraft } from "./useDraft";

interface TextFieldProps extends Omit<ComponentProps<"input">, "value"> {
  label: string;
  value: string;
  purpose?: Purpose;
  takesFocus?: boolean;
  /** Is asked each time the field gets the focus. */
  suggest?(): Promise<AssistOption[]>;
  /** Suggestions that depend on the typed text. They replace the loaded ones. */
  complete?(text: string): AssistOption[];
  onCommit(text: string): Promise<Result>;
  /** Is called when the user is done with the field and has changed nothing. */
  onLeave?(): void;
}

/** One line of text, submitted on Enter or on leaving, with suggestions below it. */
export function TextField({ label, value, purpose, takesFocus, suggest, complete, onCommit, onLeave, className = "", ...rest }: TextFieldProps): ReactNode {
  const draft = useDraft(value, onCommit, purpose);
  const readOnly = useApp((state) => state.readOnly) || rest.readOnly;
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const [suggested, setSuggested] = useState<AssistOption[]>([]);
  const [list, setList] = useState<{ filter: string; active: number } | null>(null);
  const options = list && !readOnly ? (complete?.(draft.text) ?? matching(suggested, list.filter)) : [];
  const active = options[list?.active ?? -1];

  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
    if (takesFocus) input.current?.select();
  }, [takesFocus]);

  const finish = (text?: string): void => {
    setList(null);
    if (!draft.commit(text) && !draft.refusal) onLeave?.();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step && list && options.length > 0) setList({ ...list, active: list.active + step < 0 ? options.length - 1 : (list.active + step) % options.length });
    else if (event.key === "ArrowDown" && event.altKey) setList({ filter: "", active: 0 });
    else if (event.key === "Enter" && !event.altKey) finish(active?.text);
    else if (event.key !== "Escape") return;
    else if (options.length > 0) setList(null);
    else if (!draft.discard() && !onLeave) return;
    else onLeave?.();
    event.preventDefault();
  };

  return (
    <>
      <input
        ref={input}
        className={`field-input ${className}`}
        aria-label={label}
        role={suggested.length > 0 || complete ? "combobox" : undefined}
        aria-expanded={suggested.length > 0 || complete ? options.length > 0 : undefined}
        aria-controls={options.length > 0 ? listId : undefined}
        aria-activedescendant={active && `${listId}-${list?.active}`}
        autoComplete="off"
        {...verbatim}
        {...rest}
        aria-invalid={rest["aria-invalid"] || draft.refusal !== ""}
        readOnly={readOnly}
        value={draft.text}
        onChange={({ target }) => {
          draft.type(target.value);
          setList({ filter: target.value, active: -1 });
        }}
        onFocus={() => {
          if (draft.text === "") setList({ filter: "", active: -1 });
          // Suggestions are a convenience: without them the field still works.
          suggest?.().then(setSuggested, () => undefined);
        }}
        onClick={() => setList({ filter: "", active: -1 })}
        onBlur={() => document.hasFocus() && finish()}
        onKeyDown={onKeyDown}
      />
      {options.length > 0 && <OptionList id={listId} label={`Suggestions for ${label}`} anchor={input} options={options} active={list?.active ?? -1} onPick={finish} />}
      {draft.refusal && (
        <span className="field-refusal" role="alert">
          {draft.refusal}
        </span>
      )}
    </>
  );
}
