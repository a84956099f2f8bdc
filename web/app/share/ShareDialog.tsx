import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { count, sentence } from "../base/words";
import { useQuery } from "../client/useQuery";
import type { EncodedLink } from "../engine/protocol";
import { ProblemRow } from "../problems/ProblemRow";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { toast } from "../ui/toast";
import { useAction } from "../ui/useAction";
import { EmbedCode } from "./EmbedCode";
import { LinkContents } from "./LinkContents";

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const page = location.origin + location.pathname;
  const { data: link, error } = useQuery("encodeLink", { page });
  const { failure, attempt } = useAction();
  const address = link ? `${page}#${link.fragment}` : "";
  const copy = async (): Promise<void> => {
    if (!address) return;
    await copyText(address);
    onClose();
    toast({ tone: "success", message: "Link copied" });
  };
  const footer = (
    <>
      <Button onClick={onClose}>Close</Button>
      <Button variant="primary" icon={Copy} data-autofocus disabled={error !== ""} onClick={() => attempt(copy)}>
        {link?.credentials.length ? "Copy the link anyway" : "Copy link"}
      </Button>
    </>
  );
  return (
    <Dialog title="Share a link" footer={footer} onClose={onClose}>
      <p className="muted">The link itself holds the blueprint. Nothing is uploaded, and whoever has the link can read all of it.</p>
      {link && link.credentials.length > 0 && <Credentials link={link} onGo={onClose} />}
      <input className="input mono" aria-label="Link" readOnly data-share-link value={address} onFocus={(event) => event.target.select()} />
      {link?.lengthWarning && <Notice tone="warning">{sentence(link.lengthWarning)}</Notice>}
      {link && <LinkContents link={link} />}
      {link && <EmbedCode fragment={link.fragment} />}
      {(failure || error) && <Notice tone="error">{failure || sentence(error)}</Notice>}
    </Dialog>
  );
}

function Credentials({ link: { credentials }, onGo }: { link: EncodedLink; onGo(): void }): ReactNode {
  return (
    <>
      <Notice tone="warning">The link would hold {count(credentials.length, "value")} that may be secret.</Notice>
      <ul className="problems plain-list framed" data-credentials>
        {credentials.map((problem, i) => (
          <ProblemRow key={i} problem={{ ...problem, hint: undefined }} onGo={onGo} />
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
