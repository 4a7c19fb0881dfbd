import { expect, test } from 'vitest';
import { compileSample } from './project/sample-project.ts';
import { renderDiagnostic } from './render.ts';

const render = (text: string): string =>
  compileSample(text)
    .diagnostics.map((diagnostic) => renderDiagnostic(diagnostic))
    .join('\n');

test('underlines the words, and says what to write', () => {
  expect(render('spell "Gust"\n\tcost [1]\n\tdomain Clam')).toBe(
    [
      'error[unknown-domain]: "Clam" is not a domain',
      '  a.rift:3:9 in "Gust"',
      '3 |  domain Clam',
      '  |         ^^^^ write "Calm"',
      '  = see rule 134.2',
    ].join('\n'),
  );
});

test('passes no control character to the terminal', () => {
  const printed = render('spell "\u001b[2J\u202e"\n  cost [1]\n  domain \u009b');
  expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test('shows a window on a long line', () => {
  const [, , line = '', underline = ''] = render(
    `battlefield "A"\n  ---\n  ${'word '.repeat(400)}oops`,
  ).split('\n');
  expect(line.length).toBeLessThan(170);
  expect(underline.indexOf('^')).toBe(line.indexOf('oops'));
});
