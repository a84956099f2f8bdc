import type { ReactNode } from "react";
import { DraftTitle } from "./drafts/DraftTitle";
import { Welcome } from "./drafts/Welcome";
import { ExportButton } from "./export/menu";
import { TopBar } from "./frame/TopBar";
import { Workbench } from "./frame/Workbench";
import { DropZone } from "./open/DropZone";
import { ReaderMenu } from "./problems/readers";
import { Status } from "./problems/Status";
import { ShareButton } from "./share/ShareButton";
import { useApp } from "./state/app";
import { Overlays } from "./ui/overlays";
import { Toasts } from "./ui/Toasts";

export function App(): ReactNode {
  const isOpen = useApp((state) => state.draftId !== "");
  return (
    <>
      {isOpen && (
        <>
          <TopBar start={<DraftTitle />}>
            <ReaderMenu />
            <Status />
            <ShareButton />
            <ExportButton />
          </TopBar>
          <Welcome />
          <Workbench />
        </>
      )}
      <DropZone />
      <Overlays />
      <Toasts />
    </>
  );
}
