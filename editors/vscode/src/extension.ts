// Starts `toscanvas lsp`. All that the extension can do is done there.

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("toscanvas.open", openInComposer),
    commands.registerCommand("toscanvas.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("toscanvas.path")) await restart();
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

async function restart(): Promise<void> {
  await deactivate();
  const command = workspace.getConfiguration("toscanvas").get<string>("path") || "toscanvas";
  client = new LanguageClient(
    "toscanvas",
    { command, args: ["lsp"] },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "yaml" })) },
  );
  try {
    await client.start();
  } catch {
    void window.showErrorMessage(`Could not run "${command} lsp". Install toscanvas, or give its place in the setting toscanvas.path.`);
  }
}

async function openInComposer(): Promise<void> {
  const file = window.activeTextEditor?.document.uri;
  if (file) await commands.executeCommand("toscanvas.openInComposer", file.toString());
}
