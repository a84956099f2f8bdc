import { Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, sentence } from "../base/words";
import { useQuery } from "../client/useQuery";
import { runCommand } from "../commands/registry";
import type { EncodedLink } from "../engine/protocol";
import { panes } from "../frame/panes";
import { ProblemRow } from "../problems/ProblemRow";
import { useApp } from "../state/app";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { toast } from "../ui/toast";
import { useAction } from "../ui/useAction";
import { EmbedCode } from "./EmbedCode";
import { LinkContents } from "./LinkContents";

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const page = location.origin + location.pathname;
  const other = useApp((state) => state.other);
  const [hasBoth, setHasBoth] = useState(panes.get().comparing);
  const { data, error } = useQuery("encodeLink", { page, other: other && hasBoth ? { name: other.name, isNewer: other.isNewer } : undefined });
  // The answer to the earlier choice must not be copied.
  const link = (data?.other !== undefined) === hasBoth ? data : undefined;
  const secrets = link ? link.draft.credentials.length + (link.other?.credentials.length ?? 0) : 0;
  const { failure, attempt } = useAction();
  const address = link ? `${page}#${link.fragment}` : "";
  const copy = async (): Promise<void> => {
    if (!address) return;
    await copyText(address);
    onClose();
    toast({ tone: "success", message: "Link copied" });
  };
  const compare = (): void => {
    onClose();
    runCommand("compare");
  };
  const footer = (
    <>
      <Button onClick={onClose}>Close</Button>
      <Button variant="primary" icon={Copy} data-autofocus disabled={error !== ""} onClick={() => attempt(copy)}>
        {secrets > 0 ? "Copy the link anyway" : "Copy link"}
      </Button>
    </>
  );
  return (
    <Dialog title="Share a link" footer={footer} onClose={onClose}>
      <p className="muted">The link itself holds the blueprint. Nothing is uploaded, and whoever has the link can read all of it.</p>
      {other ? (
        <label className="share-both">
          <input type="checkbox" data-share-both checked={hasBoth} onChange={(event) => setHasBoth(event.target.checked)} />
          <span className="wrapping-name">Include “{other.name}”, so that the link opens as a comparison</span>
        </label>
      ) : (
        <p className="share-both muted">
          <span className="spacer">A link can carry two versions, for a review.</span>
          <Button size="small" onClick={compare}>
            Compare with…
          </Button>
        </p>
      )}
      {link && secrets > 0 && <Credentials link={link} amount={secrets} onGo={onClose} />}
      <input className="input mono" aria-label="Link" readOnly data-share-link value={address} onFocus={(event) => event.target.select()} />
      {link?.lengthWarning && <Notice tone="warning">{sentence(link.lengthWarning)}</Notice>}
      {link && <LinkContents link={link} />}
      {link && !hasBoth && <EmbedCode fragment={link.fragment} />}
      {(failure || error) && <Notice tone="error">{failure || sentence(error)}</Notice>}
    </Dialog>
  );
}

function Credentials({ link: { draft, other }, amount, onGo }: { link: EncodedLink; amount: number; onGo(): void }): ReactNode {
  return (
    <>
      <Notice tone="warning">The link would hold {count(amount, "value")} that may be secret.</Notice>
      <ul className="problems plain-list framed" data-credentials>
        {draft.credentials.map((problem, i) => (
          <ProblemRow key={i} problem={{ ...problem, hint: undefined }} onGo={onGo} />
        ))}
        {other?.credentials.map((problem, i) => (
          // Its place is not one in the draft, so there is nowhere to go.
          <li key={i} className="share-other-secret">
            In the other version, {problem.span?.file}:{problem.span?.line}: {problem.message}
          </li>
        ))}
      </ul>
    </>
  );
}

async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Error("the browser would not copy the link; select it above and copy it yourself");
  }
}
