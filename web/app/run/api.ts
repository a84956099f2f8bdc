import type { Content, Tree as DraftTree } from "../state/content";
import { encodeFile } from "../state/encoding";
import { connection, loseToken } from "./connection";
import { keepDigits } from "./digits";
import type { Consent, EnginePlan, EngineSummary, EngineView, Failure, RemoteEntry, RunRequest, Started, Tree, Update } from "./protocol";

async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const { token } = connection.get();
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { method, headers, signal, credentials: "omit", ...(body && { body: JSON.stringify(body) }) }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("the proxy does not answer; is toscanvas serve --allow-run still running?");
  });
  if (response.ok) return response;
  const failure = (await response.json().catch(() => null)) as Failure | null;
  // The server was started anew: with another token, or with no API.
  if (response.status === 401 || !failure) loseToken(token);
  throw new Error(failure?.error ?? "this server was started without --allow-run");
}

export async function ask<Answer>(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Answer> {
  return JSON.parse(await (await send(method, path, body, signal)).text(), keepDigits) as Answer;
}

/** The start of the routes for an added manager, or for this machine if its name is "". */
export const managerRoute = (manager: string): string => manager && `managers/${encodeURIComponent(manager)}/`;

const deployment = (manager: string, id: string): string => `${managerRoute(manager)}deployments/${encodeURIComponent(id)}`;

export const listManagers = (): Promise<RemoteEntry[]> => ask("GET", "managers");

/** Each call but the last takes the name of a manager, or "" for this machine. */
export const proxy = {
  plan: (manager: string, request: RunRequest) => ask<EnginePlan>("POST", `${managerRoute(manager)}plans`, request),
  start: (manager: string, request: RunRequest) => ask<Started>("POST", `${managerRoute(manager)}executions`, request),
  /** A manager tells the last run of the watched deployment only. */
  deployments: (manager: string, watched: string, signal: AbortSignal) =>
    ask<EngineSummary[]>("GET", `${managerRoute(manager)}deployments${manager && `?watch=${encodeURIComponent(watched)}`}`, undefined, signal),
  show: (manager: string, id: string, signal: AbortSignal) => ask<EngineView>("GET", deployment(manager, id), undefined, signal),
  forget: (manager: string, id: string) => ask<object>("DELETE", deployment(manager, id)),
  cancel: (manager: string, id: string) => ask<object>("POST", `${deployment(manager, id)}/cancel`),
  setSecret: (manager: string, name: string, value: string) => ask<object>("PUT", `${managerRoute(manager)}secrets/${encodeURIComponent(name)}`, { value }),
  answer: (id: string, answer: Consent | { refuse: true }) => ask<object>("POST", `${deployment("", id)}/consent`, answer),
};

/** Passes on an execution's log from behind an event, and returns when the execution has ended. */
export async function follow(manager: string, id: string, number: number, after: number, signal: AbortSignal, onUpdate: (update: Update) => void): Promise<void> {
  const response = await send("GET", `${deployment(manager, id)}/executions/${number}/events?after=${after}`, undefined, signal);
  let pending = "";
  const lines = new WritableStream<string>({
    write(chunk) {
      const parts = (pending + chunk).split("\n");
      pending = parts.pop() ?? "";
      for (const part of parts) {
        const line = JSON.parse(part) as Update | Failure;
        if ("error" in line) throw new Error(line.error);
        onUpdate(line);
      }
    },
  });
  await response.body?.pipeThrough(new TextDecoderStream()).pipeTo(lines, { signal });
}

/** The draft as the proxy takes it, byte for byte. */
export function wireContent(content: Content): Pick<RunRequest, "blueprint" | "catalogs" | "reader"> {
  return { blueprint: wireTree(content), catalogs: content.catalogs.map(wireTree), reader: content.reader };
}

function wireTree({ entry, files }: DraftTree): Tree {
  const texts = Object.entries(files).filter(([, file]) => file.encoding === "utf-8");
  const others = Object.entries(files).filter(([, file]) => file.encoding !== "utf-8");
  return {
    entry,
    files: Object.fromEntries(texts.map(([path, file]) => [path, file.text])),
    binary: Object.fromEntries(others.map(([path, file]) => [path, btoa(Array.from(encodeFile(file), (byte) => String.fromCharCode(byte)).join(""))])),
  };
}
