declare module "*.css";
declare module "go-runtime";
declare module "*.svg" {
  const path: string;
  export default path;
}

/** The hashed names of two assets that lie beside the scripts. The bundler supplies them. */
declare const ENGINE_FILE: string;
declare const WORKER_FILE: string;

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
