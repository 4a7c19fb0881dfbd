import { render } from 'preact';
import { startAutosave } from './keep/autosave.ts';
import { followLinks } from './keep/links.ts';
import { restorePreferences } from './keep/preferences.ts';
import { EXAMPLE } from './learn/example.ts';
import { keepTesting } from './scenarios/running.ts';
import { App } from './shell/app.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/editor.css';
import './styles/cards.css';
import './styles/table.css';
import './styles/lists.css';

restorePreferences();
keepTesting();
startAutosave(EXAMPLE);
await followLinks();
render(<App />, document.getElementById('app') ?? document.body);
