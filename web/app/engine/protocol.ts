// Code generated from wasm/rpc by `make generate`. DO NOT EDIT.

export interface Methods {
  act: { params: AssistAction; result: AssistOutcome };
  analyze: { params: None; result: Analysis };
  arrange: { params: GraphArrangeParams; result: GraphLayoutFile };
  blank: { params: BlankParams; result: string };
  blankDialects: { params: None; result: BlankDialect[] };
  carryingLink: { params: None; result: RunCarriedDraft };
  catalogText: { params: CatalogsTextParams; result: string };
  changes: { params: None; result: ChangeReport };
  checkNewPath: { params: NewPathParams; result: None };
  classifyPaste: { params: PasteParams; result: IntakePaste };
  compare: { params: OtherParams; result: ComparisonView };
  complete: { params: CursorParams; result: Completions };
  copyNodes: { params: CopyParams; result: string };
  decodeLink: { params: DecodeLinkParams; result: DecodedLink };
  deletion: { params: DeletionParams; result: DeletionEffect[] };
  detail: { params: DetailParams; result: AssistDetail };
  edit: { params: EditParams; result: EditResult };
  encodeLink: { params: EncodeLinkParams; result: EncodedLink };
  endTargets: { params: WireEndsParams; result: WireFit[] };
  example: { params: ExampleParams; result: FileTree };
  examples: { params: None; result: GalleryExample[] };
  explain: { params: CursorParams; result: Explanation | null };
  export: { params: ExportParams; result: Download };
  exportTargets: { params: None; result: PreviewTarget[] };
  fittingTypes: { params: WireEnd; result: string[] };
  fixes: { params: FixesParams; result: AssistFix[][] };
  form: { params: FormParams; result: AssistForm };
  generated: { params: None; result: PreviewExport };
  graph: { params: GraphParams; result: GraphUpdate };
  home: { params: WireHomeParams; result: string };
  hostTargets: { params: WireHostsParams; result: WireFit[] };
  importAgain: { params: None; result: FilesUpdate };
  importSource: { params: CatalogsSourceParams; result: CatalogsSource };
  inputValue: { params: InputValueParams; result: string };
  locate: { params: SelectionPart; result: Span | null };
  moveFile: { params: FilemoveParams; result: FilemoveResult };
  open: { params: OpenParams; result: Opened };
  order: { params: OrderParams; result: OrderWaves };
  outline: { params: None; result: OutlineSection[] };
  palette: { params: PaletteParams; result: Palette };
  previewExport: { params: ExportParams; result: PreviewExport };
  records: { params: RecordsParams; result: FileTree };
  referrers: { params: ReferrersParams; result: Referrer[] };
  retypeChoices: { params: WireLinkParams; result: WireOffer };
  runChoices: { params: RunChoicesParams; result: RunChoices };
  runRecipe: { params: RunRecipeParams; result: RunRecipe };
  selectionAt: { params: CursorParams; result: SelectionPart | null };
  trailTo: { params: TrailParams; result: DesignsStep[] | null };
  unpack: { params: UnpackParams; result: FileTree };
  uses: { params: CursorParams; result: PlacedUse[] };
  wireChoices: { params: WireChoicesParams; result: WireOffer };
  wireTargets: { params: WireTargetsParams; result: WireFit[] };
  writeBack: { params: WriteBackParams; result: FilesUpdate };
  zipDraft: { params: None; result: Download };
}

export interface Analysis {
  dialect: string;
  family?: ModelFamily;
  layoutPath: string;
  documents: string[];
  isImported: boolean;
  broken: boolean;
  problems: Problem[];
  errors: number;
  warnings: number;
  notes: number;
  designs: DesignsStep[];
  reader: string;
  readers: Reader[];
}

export interface AssistAction {
  kind: AssistActionKind;
  path: string[];
  text?: string;
  nodes?: string[];
  scope?: EditScope;
}

export type AssistActionKind = "type" | "yaml" | "call" | "makeInput" | "add" | "rename" | "moveUp" | "moveDown" | "clear" | "remove";

export interface AssistAdder {
  path: string[];
  noun: string;
  prompt?: string;
}

export interface AssistCompletion {
  label: string;
  kind: AssistCompletionKind;
  detail?: string;
  doc?: string;
  insert: string;
  suffix?: string;
  required?: boolean;
}

export type AssistCompletionKind = "key" | "value" | "function" | "anchor";

export type AssistControl = "text" | "lines" | "boolean" | "choice" | "function" | "group" | "summary";

export interface AssistDetail {
  yaml: string;
  options: AssistOption[];
  keys: AssistOption[];
}

export interface AssistFix {
  title: string;
  ops: EditOp[];
}

export interface AssistForm {
  subject: AssistSubject;
  title: string;
  path: string[];
  type?: string;
  catalog?: string;
  description?: string;
  notice?: string;
  sections: AssistRow[];
  problems: AssistProblem[];
  recipes?: AssistRecipe[];
  uses: AssistUse[];
  functions: AssistOption[];
}

export type AssistInputs = Record<string, string>;

export interface AssistOption {
  text: string;
  detail?: string;
  doc?: string;
}

export type AssistOrigin = "unset" | "default" | "literal" | "function" | "anchor" | "merge" | "input set";

export interface AssistOutcome {
  ops: EditOp[];
  focus?: string[];
}

export interface AssistProblem {
  index: number;
  severity: DiagSeverity;
  message: string;
  hint?: string;
  fixes: AssistFix[];
  implied?: boolean;
}

export interface AssistRecipe {
  title: string;
  ops: EditOp[];
  description?: string;
  adds: string[];
}

export interface AssistRow {
  path: string[];
  label: string;
  control: AssistControl;
  typeName?: string;
  doc?: string;
  text: string;
  default?: string;
  proposal?: string;
  example?: string;
  function?: string;
  resolved?: string;
  origin: AssistOrigin;
  sharing?: AssistSharing;
  choices?: string[];
  units?: string[];
  required?: boolean;
  missing?: boolean;
  folded?: boolean;
  mixed?: boolean;
  locked?: string;
  input?: string;
  actions: AssistActionKind[];
  add?: AssistAdder;
  opens?: AssistSubject;
  problems?: AssistProblem[];
  rows?: AssistRow[];
}

export interface AssistSharing {
  anchor: string;
  nodes: string[];
  count: number;
}

export interface AssistSubject {
  kind: AssistSubjectKind;
  names: string[];
  index?: number;
}

export type AssistSubjectKind = "blueprint" | "node" | "link" | "input" | "output" | "capability" | "label" | "group" | "policy" | "secret";

export interface AssistUse {
  owner?: AssistSubject;
  path: string[];
  file: string;
  line: number;
}

export interface AttachedFile {
  path: string;
  bytes: Blob;
}

export interface BlankDialect {
  title: string;
  version: string;
}

export interface BlankParams {
  version?: string;
  name: string;
}

export type Blob = number;

export interface CatalogsSource {
  builtin?: boolean;
  url?: string;
  host?: string;
}

export interface CatalogsSourceParams {
  target: string;
}

export interface CatalogsTextParams {
  file: string;
}

export interface ChangeReport {
  changes: ReviewLine[];
  marks: ReviewMarks;
  patch: string;
  own?: OwnfilesChanges;
  newProblems: Problem[];
  oldProblems: Problem[];
  fixedProblems: number;
}

export interface ComparisonItem {
  kind: DiffKind;
  text: string;
  target?: SelectionPart;
  shapes: string[];
  places: ComparisonLines[];
  subject: ComparisonLines[];
}

export interface ComparisonLines {
  file: string;
  isOld: boolean;
  from: number;
  to: number;
}

export interface ComparisonProblem {
  severity: DiagSeverity;
  message: string;
  places: ComparisonLines[];
  shapes: string[];
}

export interface ComparisonView {
  svg: string;
  items: ComparisonItem[];
  nodes: Record<string, string>;
  patch: string;
  caveats: string[];
  newProblems: ComparisonProblem[];
  fixedProblems: ComparisonProblem[];
}

export interface Completions {
  from: number;
  items: AssistCompletion[];
}

export interface CopyParams {
  nodes: string[];
}

export interface CursorParams {
  file: string;
  offset: number;
  inputs?: AssistInputs;
}

export interface DecodeLinkParams {
  link: string;
}

export interface DecodedLink {
  blueprint: FileTree;
  catalogs: FileTree[];
  name: string;
  reader?: string;
  other?: DecodedLink;
  isNewer?: boolean;
}

export interface DeletionEffect {
  owner: string;
  how: string;
  fate: string;
  dangling: boolean;
}

export interface DeletionParams {
  nodes: string[];
}

export interface DesignsStep {
  node: string;
  path: string;
  label?: string;
}

export interface DetailParams {
  path: string[];
}

export type DiagSeverity = "error" | "warning" | "note";

export type DiffKind = "added" | "removed" | "renamed" | "retyped" | "changed";

export interface Download {
  suffix: string;
  bytes: Blob;
}

export interface EditOp {
  verb: EditVerb;
  nodes?: string[];
  section?: string;
  path?: string[];
  scope?: EditScope;
  value?: string;
  index?: number;
  fillsBlank?: boolean;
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
  remarks?: string[];
}

export type EditScope = "node" | "shared" | "inline";

export type EditVerb = "addNode" | "removeNodes" | "rename" | "retypeNodes" | "upgrade" | "connect" | "disconnect" | "reconnect" | "move" | "duplicate" | "paste" | "set" | "unset" | "append" | "renameKey" | "moveItem" | "makeInput" | "addImport" | "importType" | "addGroup" | "addPolicy" | "remove" | "replaceScalar";

export interface EditedFile {
  path: string;
  splices: Splice[];
  changed: Span[];
}

export interface EncodeLinkParams {
  page: string;
  other?: OtherRole;
}

export interface EncodedLink {
  fragment: string;
  draft: LinkContents;
  other?: LinkContents;
  lengthWarning?: string;
}

export interface ExampleParams {
  name?: string;
}

export interface Explanation {
  span: Span;
  title: string;
  doc: string;
  facts: string[];
  definition?: Span;
}

export interface ExportParams {
  target: string;
  reader?: string;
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

export interface FilemoveParams {
  from: string;
  to: string;
}

export interface FilemoveResult {
  paths: Record<string, string>;
  texts: Record<string, string>;
  uncorrected: string[];
}

export interface FilesUpdate {
  written: FileTree;
  removed: string[];
  obstacles: OwnfilesNote[];
  remarks: OwnfilesNote[];
  isHandEdited: boolean;
}

export interface FixesParams {
  problems: number[];
}

export interface FormParams {
  subject: AssistSubject;
  inputs?: AssistInputs;
}

export interface GalleryExample {
  name: string;
  title: string;
  summary: string;
  catalog: string;
  starter: boolean;
}

export interface GraphAnnotation {
  kind: LayoutAnnotationKind;
  box: GraphBox;
  text: string;
}

export interface GraphArrangeParams {
  after?: EditOp[];
  moves?: GraphMove[];
  collapse?: Record<string, boolean>;
  fresh?: boolean;
  annotations?: GraphAnnotation[];
}

export interface GraphBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface GraphCard {
  name: string;
  type: string;
  shortType: string;
  icon: string;
  box: GraphBox;
  host?: string;
  hosted?: boolean;
  depth?: number;
  guests?: number;
  collapsed?: boolean;
  hidden?: boolean;
  file?: string;
  errors?: number;
  warnings?: number;
  unchecked?: boolean;
  broken?: boolean;
  packed?: string;
  ports: GraphPort[];
  lines?: string[];
  designs?: DesignsStep[];
}

export interface GraphEdge {
  id: string;
  kind: string;
  source: string;
  target: string;
  index: number;
  from: string;
  to: string;
  tail: GraphPoint;
  head: GraphPoint;
  path: string;
  box: GraphBox;
  label: string;
  labelBox: GraphBox;
  quiet?: boolean;
}

export interface GraphIcon {
  hue: number;
  path: string;
}

export interface GraphLayoutFile {
  path: string;
  text: string;
}

export interface GraphMove {
  name: string;
  x: number;
  y: number;
}

export interface GraphOutline {
  name: string;
  policy: boolean;
  boxes: GraphBox[];
  label: string;
  labelBox: GraphBox;
}

export interface GraphParams {
  since: number;
  references: boolean;
  recall?: GraphPlaces;
}

export interface GraphPlaces {
  layout: string;
  over: number;
}

export interface GraphPoint {
  x: number;
  y: number;
}

export interface GraphPort {
  id: string;
  offset: number;
  linked?: boolean;
  unmet?: boolean;
  plain?: boolean;
  about?: string;
}

export interface GraphUpdate {
  serial: number;
  whole: boolean;
  cards: GraphCard[];
  removedCards: string[];
  edges: GraphEdge[];
  removedEdges: string[];
  outlines: GraphOutline[];
  annotations: GraphAnnotation[];
  bounds: GraphBox;
  icons: Record<string, GraphIcon>;
  places?: GraphPlaces;
  layoutError?: string;
}

export interface ImportReport {
  obstacles: OwnfilesNote[];
  remarks: OwnfilesNote[];
}

export interface InputValueParams {
  input: string;
  typed: string;
}

export interface IntakePaste {
  kind: IntakePasteKind;
  reason?: string;
}

export type IntakePasteKind = "link" | "blueprint" | "types" | "nodes" | "other";

export type LayoutAnnotationKind = "note" | "frame";

export interface LinkContents {
  files: string[];
  catalogFiles: string[];
  leftOut: Omission[];
  credentials: Problem[];
}

export interface MirrorSync {
  reset?: boolean;
  entry: string;
  shown?: string;
  places?: GraphPlaces;
  reader?: string;
  files: FileUpdate[];
  baseline: FileUpdate[];
  catalogs?: UserCatalogs;
  other?: OtherVersion;
}

export type ModelFamily = "cloudify" | "tosca" | "dcae" | "alien";

export type ModelSymbol = "node" | "input" | "secret" | "group";

export interface NewPathParams {
  path: string;
}

export type None = Record<string, never>;

export interface Omission {
  path: string;
  reason: string;
}

export interface OpenParams {
  entry?: string;
  asBlueprint?: boolean;
  files: AttachedFile[];
}

export interface Opened {
  blueprint?: FileTree;
  catalogs: FileTree[];
  root: string;
  archive?: string;
  candidates: string[];
  name: string;
  catalogFault?: string;
  reader?: string;
  settingsFault?: string;
  hasRecord?: boolean;
  import?: ImportReport;
}

export interface OrderParams {
  workflow?: string;
  uninstall?: boolean;
}

export interface OrderStep {
  name: string;
  detail: string;
  node?: string;
  onSuccess?: string[];
  onFailure?: string[];
}

export interface OrderWaves {
  workflows: string[];
  waves: OrderStep[][];
  stuck: OrderStep[];
}

export interface OtherParams {
  isNewer: boolean;
}

export interface OtherRole {
  name: string;
  isNewer: boolean;
}

export interface OtherVersion {
  blueprint: FileTree;
  catalogs: FileTree[];
  places: GraphPlaces;
}

export interface OutlineEntry {
  name: string;
  detail?: string;
  uses?: number;
}

export type OutlineKind = "node" | "input" | "secret" | "output" | "capability" | "group" | "policy";

export interface OutlineSection {
  kind: OutlineKind;
  entries: OutlineEntry[];
}

export interface OwnfilesChanges {
  patch: string;
  obstacles: OwnfilesNote[];
  remarks: OwnfilesNote[];
  isHandEdited: boolean;
}

export interface OwnfilesNote {
  severity: DiagSeverity;
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  subject?: string;
}

export interface Palette {
  fingerprint: number;
  groups: PaletteGroup[];
  indexed: PaletteIndexed[];
}

export interface PaletteGroup {
  title: string;
  page?: string;
  imported: boolean;
  types: PaletteType[];
}

export interface PaletteIndexed {
  name: string;
  title: string;
  word: string;
}

export interface PaletteParams {
  policies?: boolean;
  known?: number;
}

export interface PaletteType {
  name: string;
  short: string;
  namespace: string;
  icon: string;
  description?: string;
  deprecated?: boolean;
  words?: string[];
}

export interface PasteParams {
  text: string;
}

export interface PlacedUse {
  use: AssistUse;
  span: Span;
}

export interface PreviewExport {
  files: PreviewFile[];
  marks: PreviewMark[];
  verdict?: PreviewVerdict;
  losses: PreviewLoss[];
  faults: PreviewNote[];
  isLossless: boolean;
}

export interface PreviewFile {
  path: string;
  size: number;
  text?: string;
}

export interface PreviewLoss {
  weight: string;
  message: string;
  places: PreviewPlace[];
}

export interface PreviewMark {
  node: string;
  path: string;
  first: number;
  last: number;
}

export interface PreviewNote {
  node?: string;
  property?: string;
  message: string;
}

export interface PreviewPlace {
  nodes: string[];
  properties: string[];
}

export interface PreviewReader {
  name: string;
  title: string;
}

export interface PreviewTarget {
  name: string;
  title: string;
  unsuited?: string;
  readers: PreviewReader[];
}

export interface PreviewVerdict {
  text: string;
  weight: string;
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
  missingImport?: string;
  toleratedBy?: string[];
}

export interface Reader {
  name: string;
  title: string;
  tolerates: number;
}

export interface RecordsParams {
  replacesEarlier: boolean;
}

export interface Referrer {
  owner: string;
  node?: string;
  how: string;
  span: Span | null;
  dangling: boolean;
}

export interface ReferrersParams {
  symbol: ModelSymbol;
  names: string[];
}

export interface Reply {
  result?: unknown;
  error?: string;
  lost?: boolean;
  needsFull?: boolean;
}

export interface Request {
  method: string;
  params: unknown;
  sync?: MirrorSync;
}

export interface ReviewLine {
  kind: DiffKind;
  text: string;
  target?: SelectionPart;
}

export interface ReviewMarks {
  added: string[];
  changed: string[];
  removed: string[];
}

export interface RunCarriedDraft {
  fragment: string;
  secrets: string[];
}

export interface RunChoices {
  workflows: Runnable[];
  operations: Runnable[];
  inputs: RunField[];
}

export interface RunChoicesParams {
  inputs: Record<string, string>;
}

export interface RunField {
  name: string;
  description: string;
  required: boolean;
  default: string;
  value: string;
  choices: string[];
}

export interface RunRecipe {
  workflow: string;
  parameters: Record<string, string>;
  commands: string[];
  byHand: string[];
}

export interface RunRecipeParams {
  deployment: string;
  name: string;
  isOperation: boolean;
  node: string;
  inputs: Record<string, string>;
  parameters: Record<string, string>;
}

export interface Runnable {
  name: string;
  title: string;
  description: string;
  parameters: RunField[];
  nodes: string[];
}

export type SelectionKind = "node" | "link" | "input" | "output" | "capability" | "label" | "secret" | "group" | "policy";

export interface SelectionPart {
  kind: SelectionKind;
  name: string;
  index?: number;
  path?: string[];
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

export interface TrailParams {
  file: string;
}

export interface UnpackParams {
  node: string;
}

export interface UserCatalogs {
  own: FileTree[];
  remembered: FileTree[];
}

export interface WireChoice {
  label: string;
  detail: string;
  ops: EditOp[];
}

export interface WireChoicesParams {
  from: WireEnd;
  to: WireEnd;
  newType?: string;
}

export interface WireEnd {
  node: string;
  port?: string;
}

export interface WireEndsParams {
  link: WireLinkParams;
  ofSource: boolean;
  among: string[];
}

export interface WireFit {
  node: string;
  reason?: string;
  ports?: string[];
  moves?: boolean;
}

export interface WireHomeParams {
  newType: string;
  near?: string;
}

export interface WireHostsParams {
  nodes?: string[];
  newType?: string;
  among: string[];
  dropping?: boolean;
}

export interface WireLinkParams {
  source: string;
  index: number;
}

export interface WireOffer {
  source: string;
  target: string;
  choices: WireChoice[];
  ask: boolean;
  again: boolean;
  reason?: string;
}

export interface WireTargetsParams {
  from: WireEnd;
  among: string[];
}

export interface WriteBackParams {
  force?: boolean;
}
