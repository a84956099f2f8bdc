import { FileText, Plug, Server } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { matchesWords, messageOf, sentence } from "../base/words";
import type { RemoteEntry } from "../run/protocol";
import { useManagers } from "../run/Venue";
import { watch } from "../run/watch";
import { Dialog } from "../ui/Dialog";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";
import { moveFocus } from "../ui/roving";
import { useAction } from "../ui/useAction";
import { type Item, shelves } from "./shelves";
import "./ManagerDialog.css";

export type Shelf = keyof typeof shelves;

const looks = {
  blueprints: { title: "Open from a manager", icon: FileText, about: "A blueprint opens as a new draft. Nothing changes on the manager." },
  plugins: { title: "Add a manager's plugin", icon: Plug, about: "A plugin is added as a catalog, so that your drafts are checked against the types that the manager has." },
};

export function ManagerDialog({ shelf, onClose }: { shelf: Shelf; onClose(): void }): ReactNode {
  const managers = useManagers();
  return (
    <Dialog title={looks[shelf].title} onClose={onClose}>
      {managers?.length === 0 && (
        <Empty icon={Server} title="No manager has been added">
          <p>Add one at a terminal, so that its password never passes through the browser.</p>
          <p className="mono">toscanvas manager add NAME URL --user USER</p>
        </Empty>
      )}
      {managers?.[0] && <Browser shelf={shelf} managers={managers} onClose={onClose} />}
    </Dialog>
  );
}

function Browser({ shelf, managers, onClose }: { shelf: Shelf; managers: RemoteEntry[]; onClose(): void }): ReactNode {
  const [chosen, setChosen] = useState(watch.get().manager);
  const [search, setSearch] = useState("");
  const manager = (managers.find(({ name }) => name === chosen) ?? managers[0])?.name ?? "";
  return (
    <>
      <p className="muted">{looks[shelf].about}</p>
      <div className="manager-bar">
        <select className="input" aria-label="Manager" value={manager} onChange={({ target }) => setChosen(target.value)}>
          {managers.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <input className="input" type="search" aria-label={`Search the ${shelf}`} placeholder={`Search the ${shelf}`} autoFocus value={search} onChange={({ target }) => setSearch(target.value)} />
      </div>
      <Items key={manager} shelf={shelf} manager={manager} search={search} onClose={onClose} />
    </>
  );
}

function Items({ shelf, manager, search, onClose }: { shelf: Shelf; manager: string; search: string; onClose(): void }): ReactNode {
  const [{ items, error }, setListing] = useState<{ items?: Item[]; error?: string }>({});
  const [added, setAdded] = useState<string[]>([]);
  const { busy, failure, attempt } = useAction();
  useEffect(() => {
    shelves[shelf].list(manager).then(
      (listed) => setListing({ items: listed }),
      (reason: unknown) => setListing({ error: sentence(messageOf(reason)) }),
    );
  }, [shelf, manager]);
  const take = async (item: Item): Promise<void> => {
    await shelves[shelf].take(manager, item);
    // One often wants several plugins.
    if (shelf === "plugins") setAdded([...added, item.id]);
    else onClose();
  };
  const Icon = looks[shelf].icon;
  const shown = items?.filter(({ title }) => matchesWords(title, search));
  return (
    <>
      <div className="manager-items scroll" data-manager-items aria-busy={busy} onKeyDown={(event) => moveFocus(event, "button:enabled", "vertical")}>
        {error && <Notice tone="error">{error}</Notice>}
        {!items && !error && <Empty title={`Asking ${manager}…`} />}
        {shown?.length === 0 && <Empty icon={Icon} title={search ? "Nothing matches" : `${manager} has no ${shelf}`} />}
        {shown?.map((item) => (
          <button key={item.id} type="button" className="row" data-manager-item={item.title} disabled={!item.isReady} onClick={() => busy || attempt(() => take(item))}>
            <Icon size={15} className="muted" aria-hidden />
            <span className="truncate spacer">{item.title}</span>
            {added.includes(item.id) && (
              <span className="badge" data-tone="success" role="status">
                added
              </span>
            )}
            <span className="muted truncate">{item.detail}</span>
          </button>
        ))}
      </div>
      {failure && <Notice tone="error">{failure}</Notice>}
    </>
  );
}
