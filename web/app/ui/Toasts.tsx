import { LoaderCircle, X } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../base/store";
import { tasks } from "../base/tasks";
import { Button, IconButton } from "./Button";
import { SeverityIcon } from "./SeverityIcon";
import { type Toast, dismiss, toasts } from "./toast";
import "./Toasts.css";

/** Passing messages, and the progress of long work. */
export function Toasts(): ReactNode {
  const shown = useStore(toasts, (state) => state.shown);
  const running = useStore(tasks, (state) => state.running);
  const progress = useStore(tasks, (state) => state.progress);
  return (
    <section className="toasts" aria-label="Messages" aria-live="polite">
      {shown.map((toast) => (
        <ToastBox key={toast.message} toast={toast} />
      ))}
      {running[0] && (
        <div className="task floating" data-progress>
          <LoaderCircle className="task-spinner" size={16} aria-hidden />
          <p className="toast-text">
            {running[0].label}{" "}
            <span className="muted task-progress" aria-hidden>
              {progress}
            </span>
          </p>
          {running[0].cancel && (
            <Button size="small" onClick={() => running.forEach((task) => task.cancel?.())}>
              Cancel
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function ToastBox({ toast }: { toast: Toast }): ReactNode {
  const { message, detail, tone = "note", action } = toast;
  const act = (): void => {
    dismiss(toast);
    action?.run();
  };
  return (
    <div className="toast floating" data-tone={tone}>
      <SeverityIcon severity={tone} size={16} />
      <div className="toast-text">
        <p className="toast-message">{message}</p>
        {detail && <p className="muted">{detail}</p>}
      </div>
      {action && (
        <Button size="small" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} size="small" label="Dismiss" onClick={() => dismiss(toast)} />
    </div>
  );
}
