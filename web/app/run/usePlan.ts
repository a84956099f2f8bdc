import { useEffect, useState } from "react";
import { useStore } from "../base/store";
import { messageOf } from "../base/words";
import { proxy } from "./api";
import type { EnginePlan, RunRequest } from "./protocol";
import { standingOf, watch } from "./watch";

const typingPause = 200;

interface Planned {
  /** The last plan, which may be for an earlier request. */
  plan: EnginePlan | null;
  error: string;
  isCurrent: boolean;
}

/** Asks the proxy what a request would do, and again whenever the request changes or its deployment begins or ends a run. */
export function usePlan(manager: string, request: RunRequest | null): Planned {
  const standing = useStore(watch, ({ deployments, error }) => error || standingOf(deployments.find(({ id }) => id === request?.deployment)));
  const [answer, setAnswer] = useState<{ manager?: string; request?: RunRequest; standing?: string; plan: EnginePlan | null; error: string }>({ plan: null, error: "" });
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (!request) return;
      const outcome = await proxy.plan(manager, request).then(
        (plan) => ({ plan, error: "" }),
        (error: unknown) => ({ plan: null, error: messageOf(error) }),
      );
      if (isWanted) setAnswer({ manager, request, standing, ...outcome });
    };
    const timer = setTimeout(() => void ask(), typingPause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [manager, request, standing]);
  if (answer.manager !== manager) return { plan: null, error: "", isCurrent: false };
  return { plan: answer.plan, error: answer.error, isCurrent: answer.request === request && answer.standing === standing };
}
