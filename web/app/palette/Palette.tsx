import { ExternalLink, Plus, Search, X } from "lucide-react";
import { memo, useEffect, useMemo, useState } from "react";
import { referenceOf } from "../base/reference";
import { useStore } from "../base/store";
import { selectNodes } from "../canvas/actions/common";
import { connectNew } from "../canvas/actions/links";
import { addNode } from "../canvas/actions/nodes";
import { selectedEnd } from "../canvas/commands";
import { pressType } from "../canvas/gestures/cards";
import { typeRanker } from "../canvas/picker/search";
import { indexedGroups, loadTypeIndex, typeIndex } from "../canvas/picker/typeIndex";
import { loadPalette, loadSearchable, palette } from "../canvas/picker/types";
import { focusCanvas } from "../canvas/picture/camera";
import { graphSettled, portName } from "../canvas/picture/graph";
import { TypeIcon } from "../canvas/picture/TypeIcon";
import { useQuery } from "../client/useQuery";
import type { PaletteGroup, PaletteType } from "../engine/protocol";
import { panes, showArea } from "../frame/panes";
import { app, useApp } from "../state/app";
import { designIdOf } from "../state/designs";
import { useActiveRow } from "../ui/useActiveRow";
import "./palette.css";

const listId = "palette-type";
const typingPause = 400;

export function focusSearch(): void {
  document.querySelector<HTMLElement>("[data-palette-search]")?.focus();
}

/** Adds a node, linked to the selected port if there is one. */
function add(type: PaletteType | undefined): void {
  if (!type || app.get().readOnly) return;
  if (panes.get().narrow) showArea("canvas");
  const end = selectedEnd();
  void (end?.port ? connectNew(end, type.name) : addNode(type.name));
}

/** Loads the types after the picture of a new draft, and again whenever typing pauses. */
function useGroups(): PaletteGroup[] {
  const designId = useApp(designIdOf);
  const dialect = useApp((state) => state.analysis?.dialect);
  useEffect(() => {
    if (dialect !== undefined) void reload();
  }, [designId, dialect]);
  useEffect(() => {
    // Listening, unlike useApp, does not render the list again at each keystroke.
    let timer = 0;
    const unsubscribe = app.subscribe((state, previous) => {
      if (state.content === previous.content) return;
      clearTimeout(timer);
      timer = setTimeout(() => void reload(), typingPause);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return useStore(palette, (state) => state.groups);
}

// The analysis reports an engine failure, so here the list stays as it is.
const reload = (): Promise<unknown> => graphSettled().then(loadPalette).catch(() => null);

/** Adds the catalogs that are not loaded yet while there is a search. The status is that of their index. */
function useSearchable(groups: PaletteGroup[], isSearching: boolean): { all: PaletteGroup[]; status: "absent" | "loaded" | "failed" } {
  const indexed = useStore(palette, (state) => state.indexed);
  const index = useStore(typeIndex, (state) => state);
  useEffect(() => {
    if (isSearching) void loadTypeIndex(indexed);
  }, [isSearching, indexed]);
  const all = useMemo(() => (isSearching ? [...groups, ...indexedGroups(indexed, index)] : groups), [groups, isSearching, indexed, index]);
  return { all, status: isSearching && indexed.length > 0 ? index.status : "loaded" };
}

/** The groups to show for a query: each type ranked, and each group where its best type is. */
function useMatches(groups: PaletteGroup[], query: string, fitting: string[] | undefined): PaletteGroup[] {
  const ranked = useMemo(() => typeRanker(groups.flatMap((group) => group.types)), [groups]);
  return useMemo(() => {
    const fits = fitting && new Set(fitting);
    const groupOf = new Map(groups.flatMap((group) => group.types.map((type) => [type, group])));
    const found = Map.groupBy(ranked(query).filter((type) => fits?.has(type.name) ?? true), (type) => groupOf.get(type));
    return [...found].flatMap(([group, types]) => (group ? [{ ...group, types }] : []));
  }, [groups, ranked, query, fitting]);
}

function rowAt(event: React.MouseEvent): number | null {
  const id = event.target instanceof Element ? event.target.closest("[data-type]")?.id : undefined;
  return id === undefined ? null : Number(id.slice(listId.length));
}

const isOnPlus = (event: React.MouseEvent): boolean => event.target instanceof Element && event.target.closest(".type-add") !== null;

export function Palette() {
  const [pointed, setPointed] = useState<number | null>(null);
  const node = useApp(({ selection }) => (selection.kind === "nodes" && selection.port ? selection.names[0] : undefined));
  const port = useApp(({ selection }) => (selection.kind === "nodes" ? selection.port : undefined));
  // A search is about one draft and one port, and is forgotten with them.
  const subject = JSON.stringify([useApp(designIdOf), node, port]);
  const [search, setSearch] = useState({ subject, query: "" });
  const query = search.subject === subject ? search.query : "";
  const setQuery = (text: string): void => setSearch({ subject, query: text.replace(/^\//, "") });
  const fitting = useQuery("fittingTypes", node === undefined ? null : { node, port }).data;
  const { all, status } = useSearchable(useGroups(), query !== "");
  const isComplete = all.length > 0 && status !== "absent";
  const groups = useMatches(all, query, node === undefined ? undefined : (fitting ?? undefined));
  const rows = useMemo(() => groups.flatMap((group) => group.types.map((type) => ({ type, group }))), [groups]);
  // Whoever types faster than the list loads still gets the best match.
  const take = async (index: number): Promise<void> =>
    add(isComplete ? rows[index]?.type : typeRanker((await loadSearchable()).flatMap((group) => group.types))(query)[0]);
  const { active, setActive, inputProps } = useActiveRow(listId, rows.length, (index) => {
    if (rows.length === 0 && isComplete) return;
    focusCanvas();
    void take(index);
    setQuery("");
  });
  const described = rows[pointed ?? active];

  const searchFor = (word: string): void => {
    focusSearch();
    setQuery(`${word} `);
    setActive(0);
  };
  const press = (event: React.PointerEvent): void => {
    const index = rowAt(event) ?? -1;
    const type = rows[index]?.type;
    if (!type || event.button !== 0) return;
    event.preventDefault();
    setActive(index);
    // Under a finger, the focus would bring up a keyboard that covers the list.
    if (!app.get().readOnly) pressType(event, type, isOnPlus(event) || event.pointerType === "touch" ? undefined : focusSearch);
  };
  return (
    <div className="palette" data-narrowed={query !== "" || node !== undefined || undefined} data-pointed={pointed !== null || undefined} onPointerLeave={() => setPointed(null)}>
      <div className="side-search">
        <Search size={14} aria-hidden="true" />
        <input
          {...inputProps}
          data-palette-search=""
          className="input"
          aria-label="Search types"
          placeholder="Search types"
          value={query}
          onFocus={(event) => event.target.select()}
          onKeyDownCapture={(event) => {
            setPointed(null);
            if (event.key === "Escape") (query === "" ? focusCanvas : () => setQuery(""))();
          }}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
            document.getElementById(listId)?.scrollTo(0, 0);
          }}
        />
        {query === "" && <kbd aria-hidden="true">/</kbd>}
      </div>
      {node !== undefined && port !== undefined && (
        <button type="button" className="palette-filter" title="Show all types" onClick={() => selectNodes([node])}>
          <span className="truncate">
            Fits {node} · {portName(port)}
          </span>
          <X size={12} />
        </button>
      )}
      <div
        id={listId}
        role="listbox"
        aria-label="Node types"
        className="palette-list scroll"
        tabIndex={-1}
        onPointerDown={press}
        onPointerMove={(event) => event.buttons === 0 && setPointed(rowAt(event))}
        onClick={(event) => isOnPlus(event) && add(rows[rowAt(event) ?? -1]?.type)}
        onDoubleClick={(event) => isOnPlus(event) || add(rows[rowAt(event) ?? -1]?.type)}
      >
        {groups.map((group) => {
          const start = rows.findIndex((row) => row.group === group);
          return <Group key={group.title} group={group} start={start} active={rows[active]?.group === group ? active : -1} />;
        })}
      </div>
      {rows.length === 0 && isComplete && <p className="palette-none">No type matches. Drop a plugin.yaml on the page to use its types.</p>}
      {status === "failed" && <p className="palette-more">The types of the cloud plugins could not be loaded. Check the connection and search again.</p>}
      {query === "" && node === undefined && <MoreCatalogs onChoose={searchFor} />}
      {described && <Description {...described} />}
    </div>
  );
}

/** Tells of the catalogs that only a search shows. */
function MoreCatalogs({ onChoose }: { onChoose(word: string): void }) {
  const indexed = useStore(palette, (state) => state.indexed);
  if (indexed.length === 0) return null;
  return (
    <p className="palette-more">
      A search also finds{" "}
      {indexed.map(({ word, title }) => (
        <button key={word} type="button" tabIndex={-1} onClick={() => onChoose(word)}>
          {title}
        </button>
      ))}
    </p>
  );
}

const longestUnbroken = 24;

/** Lets a long name wrap wherever `seams` matches. */
const breakable = (name: string, seams: RegExp): React.ReactNode =>
  name.length <= longestUnbroken ? name : name.split(seams).flatMap((part, i) => [part, <wbr key={i} />]);

const Group = memo(function Group({ group, start, active }: { group: PaletteGroup; start: number; active: number }) {
  return (
    <div role="group" aria-label={group.title}>
      <div className="side-heading" aria-hidden="true">
        <span className="truncate">{group.title}</span>
        <span>{group.types.length}</span>
      </div>
      {group.types.map((type, i) => <Row key={type.name} type={type} index={start + i} active={start + i === active} />)}
    </div>
  );
});

const Row = memo(function Row({ type, index, active }: { type: PaletteType; index: number; active: boolean }) {
  return (
    <div id={`${listId}${index}`} role="option" aria-selected={active} className="type-row" data-type={type.name} data-deprecated={type.deprecated}>
      <TypeIcon name={type.icon} />
      <span className="type-short">{breakable(type.short, /(?<=[a-z])(?=[A-Z])/)}</span>
      <span className="type-namespace truncate">{type.deprecated ? "deprecated" : type.namespace}</span>
      <span className="type-sentence">{type.description}</span>
      <Plus className="type-add" data-once="" size={20} aria-hidden="true" />
    </div>
  );
});

function Description({ type, group }: { type: PaletteType; group: PaletteGroup }) {
  return (
    <div className="palette-description">
      <div className="mono">{breakable(type.name, /(?<=\.)/)}</div>
      {type.description && <p>{type.description}</p>}
      <footer>
        {group.page && (
          <a href={referenceOf(group.page, type.name)} target="_blank" rel="noreferrer">
            Reference <ExternalLink size={12} aria-hidden="true" />
          </a>
        )}
        {!group.imported && <span>Adds its import</span>}
      </footer>
    </div>
  );
}
