// Code generated from wasm/rpc by `make generate`. DO NOT EDIT.

export interface Methods {
  analyze: { params: None; result: Analysis };
  catalogText: { params: CatalogTextParams; result: string };
  decodeLink: { params: DecodeLinkParams; result: DecodedLink };
  edit: { params: EditParams; result: EditResult };
  encodeLink: { params: None; result: EncodedLink };
  example: { params: ExampleParams; result: FileTree };
  examples: { params: None; result: ExampleSummary[] };
  locate: { params: Selectable; result: Span | null };
  open: { params: OpenParams; result: Opened };
  selectionAt: { params: SelectionAtParams; result: Selectable | null };
}

export interface Analysis {
  dialect: string;
  family?: ModelFamily;
  layoutPath: string;
  documents: string[];
  broken: boolean;
  problems: Problem[];
  errors: number;
  warnings: number;
  notes: number;
}

export interface AttachedFile {
  path: string;
  bytes: Blob;
}

export type Blob = number;

export interface CatalogTextParams {
  file: string;
}

export interface DecodeLinkParams {
  link: string;
}

export interface DecodedLink {
  blueprint: FileTree;
  catalogs: FileTree[];
}

export type DiagSeverity = "error" | "warning" | "note";

export interface EditOp {
  verb: EditVerb;
  nodes?: string[];
  section?: string;
  path?: string[];
  scope?: EditScope;
  value?: string;
  index?: number;
  name?: string;
  symbol?: ModelSymbol;
  to?: string;
  type?: string;
  source?: string;
  target?: string;
  as?: string;
  capability?: string;
  file?: string;
  offset?: number;
}

export interface EditParams {
  ops: EditOp[];
}

export interface EditRefusal {
  reason: string;
  hint?: string;
  alternative?: EditOp;
  offer?: string;
}

export interface EditResult {
  refusal?: EditRefusal;
  files: EditedFile[];
  created: string[];
}

export type EditScope = "node" | "shared" | "inline";

export type EditVerb = "addNode" | "removeNodes" | "rename" | "connect" | "disconnect" | "move" | "duplicate" | "paste" | "set" | "unset" | "append" | "renameKey" | "moveItem" | "makeInput" | "addImport" | "importType" | "addGroup" | "addPolicy" | "remove" | "replaceScalar";

export interface EditedFile {
  path: string;
  splices: Splice[];
  changed: Span[];
}

export interface EncodedLink {
  fragment: string;
  files: string[];
  catalogs: number;
  credentials: Problem[];
}

export interface ExampleParams {
  name?: string;
}

export interface ExampleSummary {
  name: string;
  title: string;
  summary: string;
  catalog: string;
  starter: boolean;
}

export interface FileTree {
  entry: string;
  files: AttachedFile[];
}

export interface FileUpdate {
  path: string;
  bytes?: Blob;
  splice?: Splice;
}

export interface MirrorSync {
  reset?: boolean;
  entry: string;
  files: FileUpdate[];
  baseline: FileUpdate[];
  catalogs?: FileTree[];
}

export type ModelFamily = "cloudify" | "tosca" | "dcae" | "alien";

export type ModelSymbol = "node" | "input" | "secret" | "group";

export type None = Record<string, never>;

export interface OpenParams {
  files: AttachedFile[];
  entry?: string;
  asBlueprint?: boolean;
}

export interface Opened {
  blueprint?: FileTree;
  catalogs: FileTree[];
  root: string;
  archive?: string;
  candidates: string[];
}

export interface Problem {
  index: number;
  severity: DiagSeverity;
  code: string;
  message: string;
  hint?: string;
  span?: Span;
  node?: string;
  path?: string[];
  name?: string;
}

export interface Reply {
  result?: unknown;
  error?: string;
  lost?: boolean;
}

export interface Request {
  method: string;
  params: unknown;
  sync?: MirrorSync;
}

export interface Selectable {
  kind: SelectableKind;
  name: string;
  index?: number;
  path?: string[];
}

export type SelectableKind = "node" | "link" | "input" | "output" | "capability" | "label" | "secret" | "group" | "policy";

export interface SelectionAtParams {
  file: string;
  offset: number;
}

export interface Span {
  file: string;
  from: number;
  to: number;
  line: number;
  readOnly?: boolean;
}

export interface Splice {
  from: number;
  to: number;
  text: string;
}
