/** Starts `rift lsp`, and starts it again when its settings change. */
const { commands, window, workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

/** On Windows npm installs a batch file, which only a shell can start. */
const shell = process.platform === 'win32';
const word = (text) => (shell && /[^\w.:/\\-]/.test(text) ? `"${text}"` : text);

let client;

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

async function offerSettings(command) {
  const message = `"${command} lsp" did not start. Install the rift command, or say where it is.`;
  if (await window.showErrorMessage(message, 'Open settings'))
    await commands.executeCommand('workbench.action.openSettings', 'riftscript');
}

async function restart() {
  await deactivate().catch(() => undefined);
  const { command, pool, sets } = workspace.getConfiguration('riftscript');
  const args = ['lsp', '--stdio', ...pool.flatMap((file) => ['--pool', file]), '--', ...sets];
  client = new LanguageClient(
    'riftscript',
    'Riftscript',
    { command: word(command), args: args.map(word), options: { shell } },
    { documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'rift' })) },
  );
  await client.start().catch(() => void offerSettings(command));
}

function activate({ subscriptions }) {
  let started = restart();
  subscriptions.push(
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('riftscript')) started = started.then(restart);
    }),
  );
}

module.exports = { activate, deactivate };
