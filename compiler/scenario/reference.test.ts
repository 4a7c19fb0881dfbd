/** Runs the examples of docs/scenarios.md, which share their cards. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENT_WORDS } from '../../runtime/scenario/script/event-words.ts';
import { formatFailure, runScenario } from '../../runtime/scenario/index.ts';
import { compile } from '../index.ts';

const page = readFileSync(new URL('../../docs/scenarios.md', import.meta.url), 'utf8');
const text = [...page.matchAll(/```rift\n(.*?)```/gs)].map((block) => block[1]).join('\n');
const { diagnostics, scenarios, library } = compile({ files: [{ name: 'scenarios.rift', text }] });

test('the examples compile', () => {
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(scenarios).toHaveLength(text.match(/^scenario /gm)?.length ?? 0);
});

test.each(scenarios)('$title', (entry) => {
  if (entry.status !== 'ready') throw new Error(`the scenario is not ready: ${entry.status}`);
  const { failure } = runScenario(entry.scenario, library);
  expect(failure ? formatFailure(failure) : '').toBe('');
});

test('every event is listed', () => {
  expect(EVENT_WORDS.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

test("the README's example passes, and fails when its expectation is changed", () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const example = /```rift\n(.*?)```/s.exec(readme)?.[1] ?? '';
  const statuses = [example, example.replace('is at battlefield 1', 'is in base')].map((words) => {
    const compiled = compile({ files: [{ name: 'readme.rift', text: words }] });
    expect(compiled.diagnostics).toEqual([]);
    return compiled.scenarios.map((entry) =>
      entry.status === 'ready' ? runScenario(entry.scenario, compiled.library).status : entry.status,
    );
  });
  expect(statuses).toEqual([['passed'], ['failed']]);
});
