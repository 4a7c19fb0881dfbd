import { render } from 'preact';
import { followLinks } from './keep/links.ts';
import { restoreTheme } from './keep/preferences.ts';
import { keepTesting } from './scenarios/running.ts';
import { startSets } from './sets/start.ts';
import { App } from './shell/app.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/editor.css';
import './styles/cards.css';
import './styles/table.css';
import './styles/board.css';
import './styles/lists.css';

restoreTheme();
keepTesting();
await startSets();
await followLinks();
render(<App />, document.getElementById('app') ?? document.body);
