import { Download, GitCompare, Save } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../base/store";
import { count, sentence } from "../base/words";
import { useQuery } from "../client/useQuery";
import { runCommand } from "../commands/registry";
import type { ChangeReport, OwnfilesChanges, Problem } from "../engine/protocol";
import { ProblemRow } from "../problems/ProblemRow";
import { downloadBytes, fileStem } from "../save/download";
import { importAgain, savedWarnings, writeBack } from "../save/ownFiles";
import { app, select, useApp } from "../state/app";
import { selectionOf } from "../state/selection";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { ListDetail } from "../ui/ListDetail";
import { type Note, NoteList } from "../ui/NoteList";
import { Notice } from "../ui/Notice";
import { reportError, toast } from "../ui/toast";
import { ChangeRow } from "./ChangeRow";
import { patchLines } from "./patchLines";
import { PatchView } from "./PatchView";
import "./ChangesPanel.css";

const mostRows = 200;

export function ChangesPanel(): ReactNode {
  const { data: report, error, stale } = useQuery("changes", {});
  const [wantsBlueprint, setWantsBlueprint] = useState(false);
  useEffect(() => app.set({ changeMarks: report?.marks ?? null }), [report]);
  useEffect(() => () => app.set({ changeMarks: null }), []);
  if (error) return <Notice tone="error">{sentence(error)}</Notice>;
  if (!report) return null;
  const { own } = report;
  if (!report.patch && !own?.patch && !own?.obstacles.length) {
    return (
      <Empty icon={GitCompare} title="No changes">
        Your edits are listed here by meaning and as a patch{own && " of your own files"}. Moving cards does not count.
        <p>
          <CompareButton />
        </p>
      </Empty>
    );
  }
  const showsOwn = own !== undefined && !wantsBlueprint;
  const patch = showsOwn ? own.patch : report.patch;
  return (
    <ListDetail list={<Meaning report={report} />}>
      <div className="changes-actions">
        {own && (
          <Button size="small" variant="ghost" data-other-patch onClick={() => setWantsBlueprint(showsOwn)}>
            {showsOwn ? "Show the blueprint" : "Show your files"}
          </Button>
        )}
        <CompareButton variant="ghost" />
        <Button size="small" variant="ghost" title="Compare with the files as they are now" onClick={() => acceptChanges().catch((error: unknown) => reportError("Nothing has changed", error))}>
          Compare from here
        </Button>
        <Button size="small" icon={Download} data-download-patch disabled={stale || !patch} onClick={() => downloadBytes(`${fileStem()}.patch`, patch)}>
          Download patch
        </Button>
        {own && (
          <Button size="small" variant="primary" icon={Save} data-save-files onClick={() => runCommand("save")}>
            Save
          </Button>
        )}
      </div>
      {patch ? <PatchView lines={patchLines(patch)} /> : <Empty icon={GitCompare} title={showsOwn ? whyNoPatch(own) : "No change in the blueprint"} />}
    </ListDetail>
  );
}

function CompareButton({ variant }: { variant?: "ghost" }): ReactNode {
  return (
    <Button size="small" variant={variant} data-compare onClick={() => runCommand("compare")}>
      Compare with…
    </Button>
  );
}

function whyNoPatch({ obstacles }: OwnfilesChanges): string {
  return obstacles.length > 0 ? "Your files cannot be updated yet" : "No change in your files";
}

/** Says why the patch of the user's files does not follow the blueprint. */
function Obstacle({ own: { obstacles, isHandEdited } }: { own: OwnfilesChanges }): ReactNode {
  const [first] = obstacles;
  if (!first) return null;
  if (!isHandEdited) return <Notice tone="error">Your files do not follow the blueprint yet. {sentence(first.message)}</Notice>;
  const action = (
    <Button size="small" data-import-again onClick={() => importAgain().catch((error: unknown) => reportError("Nothing was imported", error))}>
      Import again
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      The blueprint lacks the edits in {obstacles.length > 1 ? count(obstacles.length, "file") : first.file}.
    </Notice>
  );
}

async function acceptChanges(): Promise<void> {
  // Else what the blueprint has yet to write to the user's files would still show.
  if (app.get().analysis?.isImported && (await writeBack()) === "cancelled") return;
  const { draftId, baseline, content, revision } = app.get();
  const restore = (): void => {
    if (app.get().draftId === draftId) app.set({ baseline, revision: app.get().revision + 1 });
  };
  app.set({ baseline: content.files, revision: revision + 1 });
  toast({ message: "Changes now start from here", action: { label: "Undo", run: restore } });
}

function Meaning({ report: { own, changes, newProblems, oldProblems, fixedProblems } }: { report: ChangeReport }): ReactNode {
  const saved = useStore(savedWarnings, (state) => state);
  const baseline = useApp((state) => state.baseline);
  return (
    <div className="scroll changes-meaning" role="group" aria-label="Changes by meaning" tabIndex={0}>
      {own && <Obstacle own={own} />}
      <Warnings title="Before you deploy" notes={own?.remarks ?? []} />
      <Warnings title="Warnings from when you saved" notes={saved.baseline === baseline ? saved.notes : []} />
      <p className="section-title">{changes.length > 0 ? count(changes.length, "change") : "No change in meaning"}</p>
      {changes.slice(0, mostRows).map(({ kind, text, target }, i) => (
        <ChangeRow key={i} kind={kind} text={text} onClick={target && (() => select(selectionOf(target)))} />
      ))}
      <Problems title={count(newProblems.length, "new problem")} kind="new" problems={newProblems} />
      <Problems title={`${count(oldProblems.length, "problem")} already there`} kind="old" problems={oldProblems} />
      {fixedProblems > 0 && <p className="section-title">{count(fixedProblems, "problem")} fixed</p>}
    </div>
  );
}

function Warnings({ title, notes }: { title: string; notes: Note[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <>
      <p className="section-title">{title}</p>
      <NoteList notes={notes} />
    </>
  );
}

function Problems({ title, kind, problems }: { title: string; kind: string; problems: Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <>
      <p className="section-title">{title}</p>
      <ul className="problems plain-list" data-problems={kind}>
        {problems.slice(0, mostRows).map((problem, i) => (
          <ProblemRow key={i} problem={problem} />
        ))}
      </ul>
    </>
  );
}
