/** `rift lsp`: the language service behind the Language Server Protocol, on standard input and output. */
import { resolve } from 'node:path';
import {
  CodeActionKind,
  createConnection,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import { describeFailure } from '../ending.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { isFolder } from '../files.ts';
import type { ProjectOptions } from '../options.ts';
import { followBeside } from './beside.ts';
import { coloursOf, TOKEN_TYPES } from './colours.ts';
import { codeActions, format, nameAt, rename } from './editing.ts';
import { createReporter } from './messages.ts';
import { pageOf } from './page.ts';
import { pathOf } from './places.ts';
import { complete, definition, hover, outline, referents } from './reading.ts';
import { createWorkspace, type Focus, type Workspace } from './workspace.ts';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['[', '"', ' '] },
  hoverProvider: true,
  definitionProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll] },
  renameProvider: { prepareProvider: true },
  documentFormattingProvider: true,
  semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, full: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Edits that are already waiting are taken in before the set is compiled. In milliseconds. */
const PAUSE = 3;

function answerQuestions(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  workspace: Workspace,
): void {
  const about =
    <Params extends { textDocument: TextDocumentIdentifier }, Answer>(
      answer: (focus: Focus, params: Params) => Answer | undefined,
    ) =>
    (params: Params): Answer | null => {
      const focus = workspace.find(params.textDocument.uri);
      return (focus && answer(focus, params)) ?? null;
    };
  const at = <Answer>(
    answer: (focus: Focus, offset: number) => Answer | undefined,
  ): ((params: TextDocumentPositionParams) => Answer | null) =>
    about((focus, { position }: TextDocumentPositionParams) => answer(focus, focus.page.offsetAt(position)));

  // A space closes the list, or a phrase that is still matching would hide the next word's list.
  connection.onCompletion((params) =>
    params.context?.triggerCharacter === ' ' ? null : at(complete)(params),
  );
  connection.onHover(at(hover));
  connection.onDefinition(at(definition));
  connection.onDocumentHighlight(at(referents));
  connection.onDocumentSymbol(about(outline));
  connection.onCodeAction(about(codeActions));
  connection.onDocumentFormatting(about(format));
  connection.onPrepareRename(at(nameAt));
  connection.onRenameRequest((params) => {
    // The edits must fit the saved files as they are now, whatever the watcher has yet to tell.
    workspace.reread();
    return at((focus, offset) => rename(focus, offset, params.newName))(params);
  });
  connection.languages.semanticTokens.on(({ textDocument: { uri } }) => {
    const focus = workspace.find(uri);
    if (focus) return coloursOf(focus.page, focus.service.definedWords(focus.page.name));
    return coloursOf(pageOf(uri, uri, documents.get(uri)?.getText() ?? ''), []);
  });
}

export async function run(sets: string[], options: ProjectOptions): Promise<ExitCode> {
  const other = sets.find((path) => !isFolder(path));
  if (other !== undefined) throw new Failure(`${other} is not a folder`);

  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const newsOf = createReporter();
  const troubles = new Map<string, 'waiting' | 'told'>();
  let client: ClientCapabilities = {};
  let folders: string[] = [];
  let isInitialized = false;
  let definedWords = '';
  let timer: NodeJS.Timeout | undefined;

  function report(): void {
    if (!isInitialized) return;
    try {
      const snapshots = workspace.snapshots();
      for (const news of newsOf(snapshots)) void connection.sendDiagnostics(news);
      // A new word changes the colours of files that have not changed.
      const words = snapshots.flatMap(({ compilation }) => compilation.keywords.filter(({ sort }) => sort));
      const names = words.map(({ name }) => name).join();
      if (names !== definedWords && client.workspace?.semanticTokens?.refreshSupport)
        connection.languages.semanticTokens.refresh().catch(() => undefined);
      definedWords = names;
    } catch (error) {
      onTrouble(describeFailure(error));
    }
    for (const [trouble, state] of troubles) {
      if (state === 'told') continue;
      troubles.set(trouble, 'told');
      const message = `rift: ${trouble}`;
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    }
  }

  function onChange(): void {
    clearTimeout(timer);
    timer = setTimeout(report, PAUSE);
  }

  function onTrouble(message: string): void {
    if (troubles.has(message)) return;
    troubles.set(message, 'waiting');
    onChange();
  }

  function setFolders(uris: string[]): void {
    folders = uris;
    workspace.setFolders([...sets.map((path) => resolve(path)), ...uris.flatMap((uri) => pathOf(uri) ?? [])]);
  }

  const listeners = { onChange, onTrouble };
  const workspace = createWorkspace(await followBeside(options, listeners), listeners);

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities;
    setFolders(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'rift', version: manifest.version } };
  });
  connection.onInitialized(() => {
    isInitialized = true;
    onChange();
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
      setFolders([...kept, ...added.map(({ uri }) => uri)]);
    });
  });
  connection.onDidChangeWatchedFiles(workspace.reread);
  documents.onDidSave(workspace.reread);
  documents.onDidChangeContent(({ document }) => workspace.take(document));
  documents.onDidClose(({ document }) => workspace.drop(document.uri));
  answerQuestions(connection, documents, workspace);
  documents.listen(connection);
  connection.listen();
  return EXIT.fine;
}
