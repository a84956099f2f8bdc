import type { ReactNode } from "react";
import { byteSize, count, sentence } from "../base/words";
import { Notice } from "../ui/Notice";
import type { EngineDestination } from "./protocol";

/** Names the manager of a plan, and every file that goes there. */
export function UploadView({ destination: { manager, url, tenant, files = [], notes = [] }, blueprint }: { destination: EngineDestination; blueprint: string }): ReactNode {
  return (
    <>
      <p className="muted">
        The manager {manager} runs it, at {url} in the tenant {tenant}.{files.length === 0 && ` No file is sent: the deployment has its blueprint ${blueprint} there.`}
      </p>
      {files.length > 0 && (
        <section className="run-steps run-files framed" data-run-files>
          <h4 className="truncate">
            {count(files.length, "file")} to upload as {blueprint}
          </h4>
          <dl>
            {files.map(({ path, size }) => (
              <div key={path}>
                <dt className="mono">{path}</dt>
                <dd className="muted">{byteSize(size)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      {notes.map((note) => (
        <Notice key={note} tone="note">
          {sentence(note)}
        </Notice>
      ))}
    </>
  );
}
