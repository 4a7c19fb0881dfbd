/** The questions that change nothing: completion, hover, definition, referents and the outline. */
import {
  CompletionItemKind,
  MarkupKind,
  SymbolKind,
  type CompletionList,
  type DocumentHighlight,
  type DocumentSymbol,
  type Hover,
  type Location,
} from 'vscode-languageserver/node';
import type { Completion, OutlineEntry } from '../../compiler/index.ts';
import { BASE_PAGES, type Focus } from './workspace.ts';

const ITEM_KINDS: Record<Completion['kind'], CompletionItemKind> = {
  word: CompletionItemKind.Text,
  phrase: CompletionItemKind.Snippet,
  keyword: CompletionItemKind.Keyword,
  symbol: CompletionItemKind.Constant,
  name: CompletionItemKind.EnumMember,
  card: CompletionItemKind.Class,
  defined: CompletionItemKind.Keyword,
};

const SYMBOL_KINDS: Record<OutlineEntry['kind'], SymbolKind> = {
  card: SymbolKind.Class,
  rewrite: SymbolKind.Class,
  keyword: SymbolKind.Key,
  deck: SymbolKind.Array,
  scenario: SymbolKind.Event,
};

export function complete({ service, page }: Focus, offset: number): CompletionList {
  const { span, items } = service.complete(page.name, offset);
  return {
    // The phrases depend on what is typed, so each letter asks again.
    isIncomplete: true,
    items: items.map(({ text, kind, detail }, rank) => ({
      label: text,
      kind: ITEM_KINDS[kind],
      detail,
      sortText: String(rank).padStart(5, '0'),
      textEdit: page.edit(span, text),
    })),
  };
}

export function hover({ service, page }: Focus, offset: number): Hover | undefined {
  const found = service.hover(page.name, offset);
  if (!found) return undefined;
  const value = [found.title, ...found.paragraphs].join('\n\n');
  return { range: page.rangeOf(found.span), contents: { kind: MarkupKind.PlainText, value } };
}

export function definition({ service, page, pages }: Focus, offset: number): Location | undefined {
  const found = service.definition(page.name, offset);
  const home = [...pages, ...BASE_PAGES].find(({ name }) => name === found?.file);
  return home && found?.nameSpan && { uri: home.uri, range: home.rangeOf(found.nameSpan) };
}

export const referents = ({ service, page }: Focus, offset: number): DocumentHighlight[] =>
  service.referents(page.name, offset).map((span) => ({ range: page.rangeOf(span) }));

export const outline = ({ service, page }: Focus): DocumentSymbol[] =>
  service
    .outline(page.name)
    // The protocol has no symbol without a name.
    .filter(({ name }) => name.trim() !== '')
    .map(({ kind, sort, name, span, nameSpan }) => ({
      name,
      detail: sort ?? kind,
      kind: SYMBOL_KINDS[kind],
      range: page.rangeOf(span),
      selectionRange: page.rangeOf(nameSpan),
    }));
