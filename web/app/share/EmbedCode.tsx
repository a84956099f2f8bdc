import type { ReactNode } from "react";

/** Offers the read-only view of a link, as an address and as a frame for a wiki. */
export function EmbedCode({ fragment }: { fragment: string }): ReactNode {
  const address = new URL(`../embed/#${fragment}`, location.href).href;
  const frame = `<iframe src="${address}" title="Blueprint" width="100%" height="520" loading="lazy"></iframe>`;
  return (
    <>
      <p className="muted">
        For a review or a phone there is a{" "}
        <a href={address} target="_blank" rel="noreferrer" data-embed-link>
          read-only view
        </a>
        . This puts it into a wiki:
      </p>
      <input className="input mono" aria-label="HTML that embeds the read-only view" readOnly value={frame} onFocus={(event) => event.target.select()} />
    </>
  );
}
