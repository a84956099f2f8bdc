declare module "*.css";
declare module "go-runtime";
declare module "*.svg" {
  const path: string;
  export default path;
}

/** The hashed names of assets that lie beside the scripts. The bundler supplies them. */
declare const ENGINE_FILE: string;
declare const FULL_ENGINE_FILE: string;
declare const WORKER_FILE: string;
declare const TYPE_INDEX_FILE: string;
/** For each file of an on-demand catalog, the asset that holds it. */
declare const CATALOG_FILES: Record<string, string>;

// The parts of the File System Access API that only some browsers have.
interface Window {
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  showDirectoryPicker?(): Promise<FileSystemDirectoryHandle>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

interface FileSystemHandle {
  requestPermission?(options: { mode: "readwrite" }): Promise<PermissionState>;
}

// Browsers from before 2025 may lack it.
interface JSON {
  rawJSON?(text: string): unknown;
}
