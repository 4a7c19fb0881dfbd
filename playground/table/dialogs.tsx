/** Dealing a game, arranging a position, and keeping what was played as a scenario. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  MODE_NAMES,
  MODES,
  playerName,
  quoted,
  randomBelow,
  seeded,
  type ModeName,
} from '../../runtime/index.ts';
import type { Bots } from '../engine/game/play.ts';
import { Button, Callout, capital, Dialog, Select } from '../shell/controls.tsx';
import { games, language, useAnswer } from '../shell/engines.ts';
import { messageOf, now, tell, update } from '../shell/store.ts';
import { addFile, setText, show } from '../shell/workspace.ts';
import { PlayerSelect } from './players.tsx';
import { NO_BOTS, sitDown } from './sitting.ts';
import { movesOf, type Sitting } from './timeline.ts';

/** The seats of the last dealt game keep their players. Any other but P1 starts with a bot. */
function usualPlayers(sitting: Sitting | undefined): Bots {
  const mode = MODE_NAMES.find((name) => sitting?.setup.startsWith(`mode ${name}\nseed `));
  const seats = [1, 2, 3];
  if (!sitting || !mode) return { ...NO_BOTS, bots: seats };
  const { bots, level, levels } = sitting;
  return { bots: [...bots, ...seats.filter((seat) => seat >= MODES[mode].players)], level, levels };
}

/** Pixels. */
const ROOM_FOR_BOTH = 1200;

const AT_RANDOM = 'At random';

const MODE_WORDS: Record<ModeName, string> = {
  duel: 'Two players, one game.',
  match: 'Two players, the best of three games. The battlefields of a game that is won are retired.',
  skirmish: 'Three players, each against the others.',
  war: 'Four players, each against the others.',
  '2v2': 'P1 and P3 against P2 and P4. Teammates share their points.',
};

export function NewGameDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { value: decks } = useAnswer(() => language('decks'), []);
  const [mode, setMode] = useState<ModeName>('duel');
  const [seed, setSeed] = useState(() => `${1 + Math.floor(Math.random() * 9999)}`);
  const [brought, setBrought] = useState<Record<number, string>>({});
  const [players, setPlayers] = useState(() => usualPlayers(now().space.sitting));
  const [starter, setStarter] = useState<string>();
  const [error, setError] = useState('');
  const names = decks?.flatMap(({ deck, playable }) => (playable ? deck.name : [])) ?? [];
  const seats = Array.from({ length: MODES[mode].players }, (_, seat) => ({
    seat,
    deck: brought[seat] ?? names[seat % names.length] ?? '',
  }));
  const starters = [AT_RANDOM, ...seats.map(({ seat }) => playerName(seat))];
  const first = starters.find((each) => each === starter) ?? (mode === 'match' ? AT_RANDOM : playerName(0));
  const illegal = decks?.filter(
    ({ deck: { name }, problems }) => problems.length > 0 && seats.some(({ deck }) => deck === name),
  );
  const deal = (): Promise<void> => {
    const brings = seats.flatMap(({ seat, deck }) =>
      deck ? `${playerName(seat)} brings ${quoted(deck)}` : [],
    );
    const drawn = first === AT_RANDOM ? playerName(randomBelow(seeded(Number(seed)), seats.length)) : first;
    const dealing = drawn === playerName(0) ? 'new game' : `new game with ${drawn} first`;
    const setup = [
      `mode ${mode}`,
      `seed ${Number(seed)}`,
      ...(brings.length > 0 && drawn === playerName(0) ? [] : [dealing]),
      ...brings,
    ].join('\n');
    const bots = players.bots.filter((seat) => seat < seats.length);
    const title = `${capital(mode)}: ${seats.map(({ deck }) => deck || 'Blank cards').join(', ')}`;
    const begin = (): void => {
      // Three or four players need the editor's room, and so do two in a narrow window.
      if (seats.length > 2 || innerWidth < ROOM_FOR_BOTH) update({ wide: true });
      onClose();
    };
    return sitDown({ title, setup }, { ...players, bots }).then(begin, (failure: unknown) =>
      setError(messageOf(failure)),
    );
  };
  return (
    <Dialog title="New game" action="Deal" disabled={!decks} onSubmit={deal} onClose={onClose}>
      <div class="row">
        <Select
          captioned
          label="Mode"
          value={mode}
          options={MODE_NAMES.map((name) => [name, capital(name)])}
          onChange={(value) => setMode(MODE_NAMES.find((name) => name === value) ?? mode)}
        />
        <Select
          captioned
          label="Goes first"
          value={first}
          options={starters.map((each) => [each, each])}
          onChange={setStarter}
        />
        <label class="field">
          <span>Seed of the shuffle</span>
          <input
            type="number"
            required
            min={0}
            max={9999}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </div>
      <p class="hint">{MODE_WORDS[mode]}</p>
      {seats.map(({ seat, deck }) => (
        <div class="row">
          <Select
            captioned
            label={`${playerName(seat)}'s deck`}
            value={deck}
            options={[...names, ['', decks ? 'Blank cards' : 'Reading the decks…']]}
            onChange={(name) => setBrought({ ...brought, [seat]: name })}
          />
          <PlayerSelect seat={seat} players={players} onChange={setPlayers} />
        </div>
      ))}
      {illegal?.map(({ deck: { name }, problems }) => (
        <Callout tone="warning">
          {name} can be played, but is not a legal deck.
          {problems.map(({ message, rule }) => (
            <p>
              {message} Rule {rule}.
            </p>
          ))}
        </Callout>
      ))}
      {error && <Callout tone="problem">{error}</Callout>}
    </Dialog>
  );
}

const ZONES = [
  'hand',
  'base',
  'at battlefield 1',
  'at battlefield 2',
  'facedown at battlefield 1',
  'deck',
  'trash',
  'legend',
];
const BARE_POSITION = 'P1 has plenty of runes\nP2 has plenty of runes';

export function ArrangeDialog({
  sitting,
  onClose,
}: {
  sitting: Sitting | undefined;
  onClose: () => void;
}): JSX.Element {
  const [setup, setSetup] = useState(
    sitting && !/ brings |^new game\b/m.test(sitting.setup) ? sitting.setup : BARE_POSITION,
  );
  const [placing, setPlacing] = useState({ card: '', player: 'P1', zone: 'hand' });
  const { value: names = [] } = useAnswer(() => language('cardNames'), []);
  const { error, fresh } = useAnswer(() => games('play', setup, [], NO_BOTS, 'stay'), [setup]);
  const place = (): void => {
    setSetup(
      `${setup.trimEnd()}\n${placing.player} ${placing.zone}: ${quoted(placing.card.trim())}`.trimStart(),
    );
    setPlacing({ ...placing, card: '' });
  };
  const apply = (): Promise<void> =>
    sitDown({ title: 'An arranged position', setup }, sitting).then(onClose, () => undefined);
  return (
    <Dialog
      title="Arrange a position"
      action="Set up the board"
      disabled={fresh && error !== undefined}
      onSubmit={apply}
      onClose={onClose}
    >
      <div class="row">
        <label class="field wide">
          <span>Card</span>
          <input
            list="card-names"
            value={placing.card}
            onInput={(event) => setPlacing({ ...placing, card: event.currentTarget.value })}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              if (placing.card.trim()) place();
            }}
          />
        </label>
        <datalist id="card-names">
          {names.map((name) => (
            <option value={name} />
          ))}
        </datalist>
        <Select
          captioned
          label="Player"
          value={placing.player}
          options={['P1', 'P2']}
          onChange={(player) => setPlacing({ ...placing, player })}
        />
        <Select
          captioned
          label="Where"
          value={placing.zone}
          options={ZONES}
          onChange={(zone) => setPlacing({ ...placing, zone })}
        />
        <Button icon="plus" disabled={!placing.card.trim()} onClick={place}>
          Add
        </Button>
      </div>
      <label class="field">
        <span>Position</span>
        <textarea
          aria-label="Position"
          rows={11}
          spellcheck={false}
          value={setup}
          onInput={(event) => setSetup(event.currentTarget.value)}
        />
      </label>
      <p class="hint">
        Any set-up line of a scenario works: <code>P2's turn</code>, <code>P1 has 6 points</code>,{' '}
        <code>P1 runes: 2 Fury</code>, <code>P2 base: unit 3 [Tank] exhausted as Guard</code>.
      </p>
      {error && <Callout tone="problem">{error}</Callout>}
    </Dialog>
  );
}

const SAVED_SCENARIOS = 'my-scenarios.rift';

export function SaveDialog({ sitting, onClose }: { sitting: Sitting; onClose: () => void }): JSX.Element {
  const moves = movesOf(sitting).slice(0, sitting.at);
  const { value: lines, error } = useAnswer(() => games('transcribe', sitting.setup, moves), []);
  const [title, setTitle] = useState(
    moves.find(({ label, automatic }) => !automatic && label.startsWith('Play '))?.label ?? sitting.title,
  );
  const [edited, setEdited] = useState<string>();
  const body = edited ?? lines?.join('\n') ?? '';
  const save = async (): Promise<void> => {
    const existing = now().space.files.find(({ name }) => name === SAVED_SCENARIOS);
    const before = `${existing?.text.trimEnd() ?? 'riftscript 1'}\n\n`;
    const text = `${before}scenario ${quoted(title.trim())}\n${body.trim().replace(/^/gm, '  ')}\n`;
    if (existing) setText(SAVED_SCENARIOS, text);
    const file = existing?.name ?? addFile(SAVED_SCENARIOS, text);
    onClose();
    await show({ file, start: before.length, end: before.length }, 'cursor');
    update({ tab: 'tests' });
    tell(`The scenario is saved in ${file}.`);
  };
  if (error)
    return (
      <Dialog title="Save as a scenario" onClose={onClose}>
        <Callout tone="problem">{error}</Callout>
      </Dialog>
    );
  return (
    <Dialog
      title="Save as a scenario"
      action="Save scenario"
      disabled={!lines}
      onSubmit={save}
      onClose={onClose}
    >
      <label class="field">
        <span>Title</span>
        <input
          required
          maxLength={200}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>Steps and expectations</span>
        <textarea
          aria-label="Steps and expectations"
          rows={16}
          spellcheck={false}
          value={body}
          onInput={(event) => setEdited(event.currentTarget.value)}
        />
      </label>
      <p class="hint">
        The expectations say what did happen. Check that it is what should happen, and delete any that are
        beside the point.
        {sitting.bots.length > 0 && " A scenario plays every side, so it names the bot's cards too."}
      </p>
    </Dialog>
  );
}
