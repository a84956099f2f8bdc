import type { ReactNode } from "react";
import { count } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { proxy } from "./api";
import { refresh } from "./watch";

export function DeleteDeployment({ manager, id, runs, onClose }: { manager: string; id: string; runs: number; onClose(): void }): ReactNode {
  const { busy, failure, attempt } = useAction();
  const remove = async (): Promise<void> => {
    await proxy.forget(manager, id);
    refresh();
    onClose();
  };
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        Keep it
      </Button>
      <Button variant="danger" data-run-delete-confirm disabled={busy} onClick={() => attempt(remove)}>
        Delete for good
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete the deployment ${id}?`} footer={footer} onClose={onClose}>
      {manager ? (
        <p>This removes it from the manager {manager}, for everyone, with its inputs and its {count(runs, "run")}. Its blueprint stays there. It cannot be undone.</p>
      ) : (
        <p>This removes its inputs, the logs of its {count(runs, "run")}, and its folder with every file that an operation wrote there. It cannot be undone.</p>
      )}
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}
