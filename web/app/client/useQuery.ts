import { useEffect, useRef, useState } from "react";
import { oneAtATime } from "../base/scheduling";
import { messageOf } from "../base/words";
import { useApp } from "../state/app";
import { designIdOf } from "../state/designs";
import { analysisSettled } from "./analysis";
import { type Method, type ParamsOf, type ResultOf, call } from "./call";

export interface Query<Result> {
  /** The last answer about this design, which may be to an earlier question. */
  data: Result | undefined;
  error: string;
  stale: boolean;
}

interface Question {
  key: string;
  also: unknown;
  designId: string;
  ask(): Promise<unknown>;
}

interface Outcome {
  question?: Question;
  data?: unknown;
  error: string;
}

/** Asks the engine, and asks again whenever the draft, the parameters or `also` change. Null parameters ask nothing. */
export function useQuery<M extends Method>(method: M, params: ParamsOf<M> | null, also?: unknown): Query<ResultOf<M>> {
  const designId = useApp(designIdOf);
  const version = useApp((state) => `${state.engineEpoch}.${state.revision}`);
  const json = JSON.stringify(params);
  const key = `${version} ${method} ${json}`;
  const [outcome, setOutcome] = useState<Outcome>({ error: "" });
  const latest = useRef<Question | null>(null);
  const request = useRef<(() => void) | null>(null);

  useEffect(() => {
    latest.current = json === "null" ? null : { key, also, designId, ask: () => call(method, JSON.parse(json) as ParamsOf<M>) };
    request.current ??= oneAtATime(async () => {
      await analysisSettled();
      const question = latest.current;
      await question?.ask().then(
        (data) => setOutcome({ question, data, error: "" }),
        (error: unknown) => setOutcome((last) => ({ question, data: last.question?.designId === question.designId ? last.data : undefined, error: messageOf(error) })),
      );
    });
    request.current();
    return () => void (latest.current = null);
  }, [key, also, designId, method, json]);

  if (params === null || outcome.question?.designId !== designId) return { data: undefined, error: "", stale: params !== null };
  return { data: outcome.data as ResultOf<M> | undefined, error: outcome.error, stale: outcome.question.key !== key || outcome.question.also !== also };
}
