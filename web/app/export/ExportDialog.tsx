import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, sentence } from "../base/words";
import { useQuery } from "../client/useQuery";
import type { PreviewTarget, PreviewVerdict } from "../engine/protocol";
import { app } from "../state/app";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";
import type { Tone } from "../ui/SeverityIcon";
import { useAction } from "../ui/useAction";
import { Preview } from "./Preview";
import { downloadExport, engineTarget } from "./targets";
import "./ExportDialog.css";

export function ExportDialog({ target, onClose }: { target: PreviewTarget; onClose(): void }): ReactNode {
  const [reader, setReader] = useState((target.readers.find(({ name }) => name === app.get().content.reader) ?? target.readers[0])?.name);
  const { data: preview, error, stale } = useQuery("previewExport", { target: engineTarget(target), reader });
  const { busy, failure, attempt } = useAction();
  const blocked = error !== "" || (preview?.faults.length ?? 0) > 0;
  const footer = (
    <>
      <p className="muted spacer">{preview && !blocked && `${count(preview.files.length, "file")}${preview.isLossless ? ", nothing lost" : ""}`}</p>
      <Button onClick={onClose}>Close</Button>
      <Button variant="primary" icon={Download} data-export-download disabled={blocked} aria-busy={busy} onClick={() => attempt(() => downloadExport(target, reader))}>
        Download
      </Button>
    </>
  );
  return (
    <Dialog title={`Export: ${target.title}`} size="large" footer={footer} onClose={onClose}>
      {(failure || error) && <Notice tone="error">{failure || sentence(error)}</Notice>}
      <div className="export-heading">
        {target.readers.length > 0 && (
          <label>
            For
            <select className="input" data-export-reader value={reader} onChange={(event) => setReader(event.target.value)}>
              {target.readers.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        )}
        {preview?.verdict && <Verdict verdict={preview.verdict} isStale={stale} />}
      </div>
      <div className="export-frame framed">{preview ? <Preview preview={preview} onGo={onClose} /> : !error && <Empty title="Preparing the preview…" />}</div>
    </Dialog>
  );
}

const verdictTones: Record<string, Tone> = { blocks: "warning", step: "note" };

function Verdict({ verdict, isStale }: { verdict: PreviewVerdict; isStale: boolean }): ReactNode {
  return (
    <Notice tone={verdictTones[verdict.weight] ?? "success"}>
      <span data-export-verdict aria-busy={isStale}>
        Verdict: <strong>{verdict.text}</strong>
      </span>
    </Notice>
  );
}
