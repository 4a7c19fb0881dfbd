import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import cards from '../cli/commands/starter/cards.rift?raw';
import scenarios from '../cli/commands/starter/scenarios.rift?raw';
import { createLanguageService } from '../compiler/index.ts';
import { runScenario } from '../runtime/index.ts';
import { LANGUAGE } from './editor/highlighting.ts';
import { monaco } from './editor/monaco.ts';

const service = createLanguageService();
const compile = (text: string): ReturnType<typeof service.update> =>
  service.update({ files: [{ name: 'cards.rift', text }] });

function App(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [output, setOutput] = useState('');
  const [model] = useState(() => monaco.editor.createModel(`${cards}\n${scenarios}`, LANGUAGE));
  useEffect(() => {
    if (!host.current) return;
    const editor = monaco.editor.create(host.current, { model, theme: 'rift-light', automaticLayout: true });
    editor.onDidChangeCursorPosition(({ position }) => {
      const result = compile(model.getValue());
      const markers = result.diagnostics.map(({ message, line, column, excerpt }) => ({
        message,
        severity: monaco.MarkerSeverity.Error,
        ...new monaco.Range(line, column, line, column + excerpt.length).toJSON(),
      }));
      monaco.editor.setModelMarkers(model, LANGUAGE, markers);
      setOutput(
        JSON.stringify(result.cards.findLast(({ line }) => line <= position.lineNumber)?.card, null, 2),
      );
    });
  }, []);
  const run = (): void => {
    const { scenarios: entries, library } = compile(model.getValue());
    const lines = entries.map(
      (entry) =>
        `${entry.status === 'ready' ? runScenario(entry.scenario, library).status : entry.status}: ${entry.title}`,
    );
    setOutput(lines.join('\n'));
  };
  return (
    <main style="display: grid; grid-template-columns: 1fr 1fr; height: 96vh">
      <div ref={host} />
      <div style="overflow: auto">
        <button onClick={run}>Run the scenarios</button>
        <pre>{output}</pre>
      </div>
    </main>
  );
}

render(<App />, document.getElementById('app') ?? document.body);
