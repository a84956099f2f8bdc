// Code generated from proxy/internal/api by `make generate`. DO NOT EDIT.

export interface CloudifyBlueprint {
  id: string;
  state: string;
  main_file_name: string;
  error?: CloudifyText;
}

export interface CloudifyPlugin {
  id: string;
  package_name: string;
  package_version: string;
}

export type CloudifyText = string;

export interface Consent {
  hash: string;
  confirmations: string[];
}

export type EngineCondition = "failed" | "cancelled" | "interrupted" | "unfinished" | "stopped";

export interface EngineDestination {
  manager: string;
  url: string;
  tenant: string;
  files?: EngineSentFile[];
  notes?: string[];
  secrets?: string[];
}

export interface EngineInstanceView {
  id: string;
  node: string;
  state: string;
  condition?: EngineCondition;
  runtime_properties: unknown;
  checks?: unknown;
  changes?: PluginChanges;
  interrupted?: string[];
}

export interface EnginePlan {
  deployment: string;
  workflow: string;
  blueprint: string;
  new: boolean;
  hash: string;
  consented: boolean;
  order: StorePlace[];
  steps: EnginePlannedStep[];
  others: EnginePlannedStep[];
  confirmations: string[];
  stored_inputs: Record<string, string>;
  stored_secrets: string[];
  missing_inputs: string[];
  missing_parameters: string[];
  missing_secrets: string[];
  problems: string[];
  warnings: string[];
  destination?: EngineDestination;
}

export interface EnginePlannedStep {
  node?: string;
  instance?: string;
  operation?: string;
  title: string;
  implementation: string;
  effects: PluginEffect[];
}

export interface EngineSentFile {
  path: string;
  size: number;
}

export interface EngineSummary {
  id: string;
  blueprint: string;
  created: unknown;
  states: Record<string, number>;
  last_execution?: StoreExecution;
}

export interface EngineView {
  id: string;
  blueprint: string;
  hash: string;
  inputs: unknown;
  instances: EngineInstanceView[];
  outputs: unknown;
  capabilities: unknown;
  executions: StoreExecution[];
  problem?: string;
}

export interface Event {
  number: number;
  time: unknown;
  kind: StoreEventKind;
  node?: string;
  instance?: string;
  operation?: string;
  level?: PluginLevel;
  text?: string;
  message: string;
}

export interface Failure {
  error: string;
  plan?: EnginePlan;
}

export interface PluginChanges {
  add: number;
  change: number;
  remove: number;
}

export interface PluginEffect {
  kind: PluginEffectKind;
  text: string;
}

export type PluginEffectKind = "command" | "download" | "host" | "path" | "secret" | "new-secret" | "blueprint";

export type PluginLevel = "debug" | "info" | "warning" | "error";

export interface RemoteEntry {
  name: string;
  url: string;
  tenant: string;
  user?: string;
  private_ca?: boolean;
}

export interface RunRequest {
  deployment: string;
  workflow: string;
  blueprint?: Tree;
  catalogs?: Tree[];
  reader?: string;
  inputs?: Record<string, string>;
  parameters?: Record<string, string>;
  consent?: Consent;
}

export interface Started {
  deployment: string;
  number: number;
}

export type StoreEventKind = "log" | "state" | "begin" | "success" | "failure";

export interface StoreExecution {
  id: string;
  number: number;
  workflow: string;
  status: StoreStatus;
  error?: string;
  began: unknown;
  ended?: unknown;
  running?: StorePlace[];
}

export interface StorePlace {
  node?: string;
  instance?: string;
  operation?: string;
}

export type StoreStatus = "started" | "terminated" | "failed" | "cancelled" | "interrupted";

export interface Tree {
  entry: string;
  files?: Record<string, string>;
  binary?: Record<string, string>;
}

export interface Update {
  execution: StoreExecution;
  events: Event[];
  question?: EnginePlan;
}
