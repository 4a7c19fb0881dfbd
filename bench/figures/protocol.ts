/** Types into a file through `rift lsp`, and times each key until the diagnostics of its version arrive. */
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startEditor } from '../../fixtures/lsp-client.ts';
import { CURRENT } from './builds.ts';

export async function typeThroughProtocol(
  file: string,
  text: string,
  typed: string,
  pool: string,
): Promise<{ opening: number; keys: number[] }> {
  const uri = pathToFileURL(file).href;
  const document = TextDocument.create(uri, 'rift', 0, text);
  const editor = await startEditor([join(CURRENT, 'cli/rift.js'), 'lsp', '--stdio'], dirname(file), pool);
  async function timed(method: string, params: object, version: number): Promise<number> {
    const start = performance.now();
    await editor.connection.sendNotification(method, params);
    await editor.until(() => editor.reports.get(uri)?.version === version);
    return performance.now() - start;
  }
  const opening = await timed(
    'textDocument/didOpen',
    { textDocument: { uri, languageId: 'rift', version: 0, text } },
    0,
  );
  const keys: number[] = [];
  for (const key of typed) {
    const [version, end] = [keys.length + 1, document.positionAt(Infinity)];
    const contentChanges = [{ range: { start: end, end }, text: key }];
    TextDocument.update(document, contentChanges, version);
    keys.push(
      await timed('textDocument/didChange', { textDocument: { uri, version }, contentChanges }, version),
    );
  }
  await editor.quit();
  return { opening, keys };
}
