import type { ReactNode } from "react";
import { DraftTitle } from "./drafts/DraftTitle";
import { TopBar } from "./frame/TopBar";
import { Workbench } from "./frame/Workbench";
import { DropZone } from "./open/DropZone";
import { Status } from "./problems/Status";
import { useApp } from "./state/app";
import { Overlays } from "./ui/overlays";
import { Toasts } from "./ui/Toasts";

export function App(): ReactNode {
  const isOpen = useApp((state) => state.draftId !== "");
  return (
    <>
      {isOpen && (
        <>
          <TopBar start={<DraftTitle />} end={<Status />} />
          <Workbench />
        </>
      )}
      <DropZone />
      <Overlays />
      <Toasts />
    </>
  );
}
