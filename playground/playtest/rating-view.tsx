/** Which cards of the set are too strong or too weak: the figures of `rift rate`. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeVerdicts, MOST_RATING_GAMES, type Replay, type Verdict } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import { download } from '../keep/files.ts';
import { Button, Callout, counted, Dialog } from '../shell/controls.tsx';
import { useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { CardLink } from './card-link.tsx';
import { Axis, Plot, reachOf, signed } from './figures.tsx';
import { rate } from './rating-run.ts';
import { useRatings, type LatestRating } from './ratings.ts';
import { BotChoice, Progress, SeedAndCores } from './run-form.tsx';
import { Caveat } from './run-notes.tsx';
import type { RatingState } from './state.ts';

const FINDINGS: Record<Verdict, string> = {
  strong: 'is too strong',
  fair: 'is fair',
  weak: 'is too weak',
  unjudged: 'cannot be judged',
};

const SIDES = { strong: 'above', fair: 'level', weak: 'below', unjudged: 'level' } as const;

const isOutlier = ({ verdict }: LatestRating): boolean => verdict === 'strong' || verdict === 'weak';

function RatingForm({ run, focus }: { run: RatingState | undefined; focus: string }): JSX.Element {
  const games = useStore((state) => state.playtest.ratingGames);
  return (
    <form
      class="sheet-of-figures run-form"
      onSubmit={(event) => {
        event.preventDefault();
        void rate(event.submitter?.getAttribute('value') ?? undefined);
      }}
    >
      <div class="settings four">
        <label class="field">
          <span>Games</span>
          <input
            type="number"
            min={1}
            max={MOST_RATING_GAMES}
            placeholder="Enough"
            defaultValue={games}
            onInput={({ currentTarget: input }) =>
              input.validity.valid && changePlaytest({ ratingGames: input.valueAsNumber || undefined })
            }
          />
        </label>
        <BotChoice />
        <SeedAndCores />
      </div>
      {run?.cancel ? (
        <div class="row spread">
          <Button onClick={run.cancel}>Stop</Button>
          <Progress run={run} unit="game" />
        </div>
      ) : (
        <div class="row wrapping">
          <button type="submit" class="button primary">
            Rate every card
          </button>
          {focus && (
            <button type="submit" class="button" value={focus}>
              Rate only {focus}
            </button>
          )}
        </div>
      )}
    </form>
  );
}

function WonGame({
  name,
  replay,
  onClose,
}: {
  name: string;
  replay: Replay;
  onClose: () => void;
}): JSX.Element {
  const winner = replay.outcome?.kind === 'won' ? (replay.outcome.winners[0] ?? 0) : 0;
  return (
    <Dialog
      title={`A game that ${name} won`}
      action="Save its replay"
      onSubmit={() => download(`${name}.json`, new Blob([JSON.stringify(replay)]))}
      onClose={onClose}
    >
      <p>P{winner + 1} had it. The lines that name it are marked.</p>
      <ol class="won-game" tabIndex={0} aria-label="The game's log">
        {replay.log.map((line) => (
          <li>{line.includes(name) ? <mark>{line}</mark> : line}</li>
        ))}
      </ol>
    </Dialog>
  );
}

function Finding({ card, run }: { card: LatestRating; run: RatingState | undefined }): JSX.Element {
  const { name, verdict, reason, stale, games } = card;
  const [replay, setReplay] = useState<Replay>();
  const hasGame = isOutlier(card) && run?.replayOf && run.result?.cards.some((each) => each.name === name);
  return (
    <li>
      <CardLink name={name} /> <b class={SIDES[verdict]}>{FINDINGS[verdict]}</b>
      {run?.cancel &&
        (run.card ?? name) === name &&
        games > 0 &&
        ` after ${counted(games, 'game')}, which may yet change`}
      . <Rich text={reason} /> {stale && <b class="is-warning">It has changed since. </b>}
      {stale && !run?.cancel && (
        <button type="button" class="link" onClick={() => void rate(name)}>
          Rate it again
        </button>
      )}
      {hasGame && !stale && (
        <button type="button" class="link" onClick={() => setReplay(run.replayOf?.(name))}>
          See a game that it won
        </button>
      )}
      {replay && <WonGame name={name} replay={replay} onClose={() => setReplay(undefined)} />}
    </li>
  );
}

function Findings(props: {
  title: string;
  cards: LatestRating[];
  run: RatingState | undefined;
}): JSX.Element | null {
  if (props.cards.length === 0) return null;
  return (
    <section class="sheet-of-figures" aria-label={props.title}>
      <h2>{props.title}</h2>
      <ul class="findings">
        {props.cards.map((card) => (
          <Finding key={card.name} card={card} run={props.run} />
        ))}
      </ul>
    </section>
  );
}

/** The chart reaches this far each way. What lies beyond is drawn at its edge. */
const REACH = 0.15;
const within = (share: number): number => Math.max(-REACH, Math.min(REACH, share));

function Chart({ cards, focus }: { cards: LatestRating[]; focus: string }): JSX.Element {
  return (
    <section class="sheet-of-figures">
      <h2>Ranking</h2>
      <p>
        A point is worth one more game won in 100, or half an Energy. It weighs what the card did in the games
        and what such cards cost. A line is its likely range. Legends and battlefields differ more than other
        cards, so they stay fair further from 0.
      </p>
      <table aria-label="Ranking" class="rates ranking">
        <thead>
          <tr>
            <th>Card</th>
            <Axis from={`−${100 * REACH}`} to={`+${100 * REACH}`} />
            <th>Points</th>
            <th>Verdict</th>
          </tr>
        </thead>
        <tbody>
          {cards.map(
            ({ name, shift, verdict, stale }) =>
              shift && (
                <tr key={name} class={name === focus ? 'focus' : ''}>
                  <th scope="row">
                    <CardLink name={name} />
                  </th>
                  <td class="plotted">
                    <Plot
                      of={{ value: within(shift.value), low: within(shift.low), high: within(shift.high) }}
                      side={SIDES[verdict]}
                      mark={0}
                      from={-REACH}
                      to={REACH}
                    />
                  </td>
                  <td class="rate">
                    <b>{signed(shift.value)}</b> <small>{reachOf(shift)}</small>
                  </td>
                  <td class={stale ? '' : SIDES[verdict]}>{stale ? 'changed' : verdict}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </section>
  );
}

function Outcome({
  run: { result, played, wanted, cancel, interrupted },
}: {
  run: RatingState;
}): JSX.Element | null {
  if (!result) return null;
  const count = interrupted
    ? `Stopped after ${played} of ${counted(wanted, 'game')}`
    : `Played ${counted(played, 'game')}`;
  return (
    <>
      <div class="row spread">
        <p class="run-line" role={cancel ? undefined : 'status'}>
          <b>{cancel ? `After ${counted(result.games, 'game')}` : count}</b> ·{' '}
          {describeVerdicts(result.cards)}
        </p>
        {!cancel && (
          <Button
            icon="download"
            onClick={() => download('rating.json', new Blob([`${JSON.stringify(result, null, 2)}\n`]))}
          >
            Save as JSON
          </Button>
        )}
      </div>
      {result.warnings.length > 0 && (
        <Callout tone="warning">
          {[...result.warnings, ...new Set(result.failures.map(({ message }) => message))].map((warning) => (
            <p>{warning}</p>
          ))}
        </Callout>
      )}
    </>
  );
}

export function RatingView(): JSX.Element {
  const { rating: run, focus, plan } = useStore((state) => state.playtest);
  const ratings = useRatings();
  const cards = [...ratings.values()].sort(
    (one, other) => (other.shift?.value ?? 0) - (one.shift?.value ?? 0),
  );
  const asked = ratings.get(focus);
  const others = (verdict: Verdict): LatestRating[] =>
    cards.filter((card) => card.verdict === verdict && card !== asked);
  return (
    <>
      <RatingForm run={run} focus={focus} />
      {run?.error && <Callout tone="problem">{run.error}</Callout>}
      {cards.length === 0 && (
        <p class="lead">
          Bots build decks from your cards and play them, to find which to look at and what they should cost.
          You need no deck. The first answer comes after 100 games, and grows surer.
        </p>
      )}
      {run && <Outcome run={run} />}
      {run?.cancel && run.card && !run.result ? (
        <section class="sheet-of-figures" aria-label="Is it too strong?">
          <h2>Is it too strong?</h2>
          <p>
            Bots are playing <CardLink name={run.card} /> in varied decks. The first answer comes after 100
            games.
          </p>
        </section>
      ) : (
        <Findings title="Is it too strong?" cards={asked ? [asked] : []} run={run} />
      )}
      <Caveat bot={run?.result?.bot ?? plan.bot} />
      <Findings title="Too strong" cards={others('strong')} run={run} />
      <Findings title="Too weak" cards={others('weak').reverse()} run={run} />
      {cards.some(({ shift }) => shift) && <Chart cards={cards} focus={focus} />}
      <Findings title="Unjudged" cards={others('unjudged')} run={run} />
    </>
  );
}
