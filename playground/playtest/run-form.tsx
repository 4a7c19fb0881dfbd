/** What to play, the button that starts it, and how far it has got. */
import type { JSX } from 'preact';
import { namesInDeck, BOT_NAMES, MODE_NAMES, MODES } from '../../runtime/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import { capital, counted, Select } from '../shell/controls.tsx';
import { now, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { BOT_WORDS } from '../table/sitting.ts';
import { MOST_WORKERS, type Plan, type Run } from './state.ts';

/** The first games are slow, and would give a wild estimate of the time. */
const WARM_UP = 20;
const MOST_GAMES = 1_000_000;

interface CountProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** The form is not sent while this holds a number out of range, and the plan never gets one. */
function Count({ label, value, min, max, onChange }: CountProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={value}
        onInput={({ currentTarget: input }) => input.validity.valid && onChange(input.valueAsNumber)}
      />
    </label>
  );
}

const change = (part: Partial<Plan>): void => changePlaytest({ plan: { ...now().playtest.plan, ...part } });

export function BotChoice(): JSX.Element {
  const plan = useStore((state) => state.playtest.plan);
  return (
    <Select
      captioned
      label="Played by"
      value={plan.bot}
      options={BOT_NAMES.map((name) => [name, BOT_WORDS[name]])}
      onChange={(value) => change({ bot: BOT_NAMES.find((name) => name === value) ?? plan.bot })}
    />
  );
}

export function SeedAndCores(): JSX.Element {
  const plan = useStore((state) => state.playtest.plan);
  return (
    <>
      <Count
        label="Seed"
        value={plan.seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        onChange={(seed) => change({ seed })}
      />
      <Count
        label="Cores"
        value={plan.workers}
        min={1}
        max={MOST_WORKERS}
        onChange={(workers) => change({ workers })}
      />
    </>
  );
}

export const holds = ({ deck }: DeckListing, card: string): boolean => namesInDeck(deck).includes(card);

/** Those that were ticked, or else a table's worth, with the decks that hold one of `cards` first. */
export function decksToPlay(listings: DeckListing[], { decks, mode }: Plan, cards: string[]): string[] {
  const namesOf = (some: DeckListing[]): string[] => [...new Set(some.map(({ deck }) => deck.name))];
  if (decks) return namesOf(listings).filter((name) => decks.includes(name));
  const playable = listings.filter((listing) => listing.playable);
  const holding = playable.filter((listing) => cards.some((card) => holds(listing, card)));
  const picked = namesOf([...holding, ...playable]).slice(0, MODES[mode].players);
  return namesOf(listings).filter((name) => picked.includes(name));
}

export function Progress({
  run: { played, wanted, seconds },
  unit,
}: {
  run: Pick<Run, 'played' | 'wanted' | 'seconds'>;
  unit: string;
}): JSX.Element {
  const left = Math.ceil(((wanted - played) * seconds) / played);
  const time = left > 90 ? `${Math.round(left / 60)} minutes` : counted(left, 'second');
  return (
    <>
      <progress aria-label="Progress" max={wanted} value={played} />
      <small class="pace">
        {played === 0
          ? 'Shuffling…'
          : `${played} of ${counted(wanted, unit)}${played < WARM_UP ? '' : `, about ${time} left`}`}
      </small>
    </>
  );
}

interface RunFormProps {
  listings: DeckListing[];
  decks: string[];
  /** What is counted: a game, or a pair of them. */
  unit: 'game' | 'pair';
  run: Run | undefined;
  onRun: () => unknown;
}

export function RunForm({ listings, decks, unit, run, onRun }: RunFormProps): JSX.Element {
  const plan = useStore((state) => state.playtest.plan);
  const toggle = (name: string): void =>
    change({ decks: decks.includes(name) ? decks.filter((each) => each !== name) : [...decks, name] });
  return (
    <form
      class="sheet-of-figures run-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!run?.cancel) onRun();
      }}
    >
      <div class="chips" role="group" aria-label="Decks to play">
        {listings.map(({ deck: { name }, playable, problems }) => (
          <label>
            <input type="checkbox" checked={decks.includes(name)} onChange={() => toggle(name)} />
            {name}
            {problems.length > 0 && <small>{playable ? 'not legal' : 'has an error'}</small>}
          </label>
        ))}
      </div>
      <div class="settings">
        <Count
          label={`${capital(unit)}s`}
          value={plan.games}
          min={1}
          max={MOST_GAMES}
          onChange={(games) => change({ games })}
        />
        <BotChoice />
        <Select
          captioned
          label="Mode"
          value={plan.mode}
          options={MODE_NAMES.map((name) => [name, capital(name)])}
          onChange={(value) => change({ mode: MODE_NAMES.find((name) => name === value) ?? plan.mode })}
        />
        <SeedAndCores />
      </div>
      <div class="row spread">
        <button
          type={run?.cancel ? 'button' : 'submit'}
          class={run?.cancel ? 'button' : 'button primary'}
          disabled={!run?.cancel && decks.length === 0}
          onClick={(event) => {
            if (run?.cancel) event.preventDefault();
            run?.cancel?.();
          }}
        >
          {run?.cancel ? 'Cancel' : `Play ${counted(plan.games, unit)}${unit === 'pair' ? ' of games' : ''}`}
        </button>
        {run?.cancel ? (
          <Progress run={run} unit={unit} />
        ) : (
          <small class="pace">
            {decks.length === 0
              ? 'Tick at least one deck.'
              : 'The seed decides the games. Cores only add speed.'}
          </small>
        )}
      </div>
    </form>
  );
}
