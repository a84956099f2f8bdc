import { registerCommands, registerPaletteSource } from "../commands/registry";
import { registerPanel } from "../frame/panels";
import { app } from "../state/app";
import { addFromDisk, askForNewFile, showFile } from "./actions";
import { FilesPanel } from "./FilesPanel";

registerPanel({ id: "files", area: "left", title: "Files", order: 30, component: FilesPanel });

registerCommands(
  { id: "file.new", title: "New file…", group: "Files", run: askForNewFile },
  { id: "file.add", title: "Add files from disk…", group: "Files", run: addFromDisk },
  { id: "file.addFolder", title: "Add a folder from disk…", group: "Files", run: () => addFromDisk({ folder: true }) },
);

registerPaletteSource(() => Object.keys(app.get().content.files).map((path) => ({ id: path, title: path, group: "File", run: () => showFile(path) })));
