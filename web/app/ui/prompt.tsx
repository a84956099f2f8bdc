import { type ReactNode, useRef, useState } from "react";
import { trackInput, useHeldInput } from "../base/pending";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Notice } from "./Notice";
import { openOverlay } from "./overlays";
import { verbatim } from "./textInput";
import { useAction } from "./useAction";

interface Question {
  title: string;
  label: string;
  action: string;
  initial?: string;
  placeholder?: string;
  hint?: string;
  /** Takes the answer, or throws to say what is wrong with it. */
  accept(answer: string): unknown;
}

/** Asks for one line of text. */
export function ask(question: Question): void {
  openOverlay((close) => <Prompt {...question} onClose={close} />);
}

function Prompt({ title, label, action, initial = "", placeholder, hint, accept, onClose }: Question & { onClose(): void }): ReactNode {
  const [answer, setAnswer] = useState(initial);
  const { busy, failure, attempt } = useAction();
  const submit = (): void =>
    attempt(async () => {
      if (answer.trim() !== initial) await trackInput(Promise.resolve(accept(answer.trim())));
      onClose();
    });
  const isChanged = answer.trim() !== "" && answer.trim() !== initial;
  const submitted = useRef("");
  useHeldInput(() => {
    if (!isChanged || busy || submitted.current === answer) return;
    submitted.current = answer;
    submit();
  });
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form="prompt" disabled={!answer.trim()}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} holdsInput={isChanged} onClose={onClose}>
      <form id="prompt" action={submit}>
        <label className="labelled">
          {label}
          <input className="input" value={answer} placeholder={placeholder} {...verbatim} onFocus={(e) => e.target.select()} onChange={(e) => setAnswer(e.target.value)} />
        </label>
      </form>
      {failure ? <Notice tone="error">{failure}</Notice> : hint && <p className="muted">{hint}</p>}
    </Dialog>
  );
}
