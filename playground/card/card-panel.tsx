import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Card } from '../../runtime/index.ts';
import { Detours } from '../editor/detours.tsx';
import EmitWorker from '../engine/emit.worker.ts?worker';
import type { CardDetail } from '../engine/faces.ts';
import { Precedents } from '../review/precedents.tsx';
import { Group } from '../scenarios/tests-panel.tsx';
import { Button, Callout, capital, Empty, Tabs } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { complain, now, update, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { tryCard } from '../table/sitting.ts';
import { CardFace, useDrawing } from './card-face.tsx';
import { ImageActions } from './image-actions.tsx';
import { Rich } from './symbols.tsx';

let emitter: Worker | undefined;

function emit(card: Card): Promise<string> {
  const worker = (emitter ??= new EmitWorker());
  return new Promise((resolve, reject) => {
    const once = new AbortController();
    const fail = (): void => {
      once.abort();
      emitter = undefined;
      reject(new Error('The emitter did not load. Reload the page.'));
    };
    const receive = ({ data }: MessageEvent<{ of: string; text: string }>): void => {
      if (data.of !== JSON.stringify(card)) return;
      once.abort();
      resolve(data.text);
    };
    worker.addEventListener('message', receive, once);
    worker.addEventListener('error', fail, once);
    worker.postMessage(card);
  });
}

function Code({ text }: { text: string }): JSX.Element {
  return (
    <pre class="code" tabIndex={0}>
      {text
        .split(/("(?:[^"\\]|\\.)*"(?!:)|"(?:[^"\\]|\\.)*":)/)
        .map((part, index) => (index % 2 === 1 && !part.endsWith(':') ? <span>{part}</span> : part))}
    </pre>
  );
}

function TypeScript({ card }: { card: Card }): JSX.Element {
  const { value, error } = useAnswer(() => emit(card), [JSON.stringify(card)]);
  return <Code text={error ?? value ?? 'Loading the emitter…'} />;
}

function Explanation({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="explanation" aria-label="Explanation">
      {lines.map((line) => {
        const depth = (line.length - line.trimStart().length) / 2;
        return (
          <li class={depth > 0 ? 'nested' : line.endsWith(':') ? 'heading' : ''} style={{ '--depth': depth }}>
            <Rich text={line.trim()} />
          </li>
        );
      })}
    </ul>
  );
}

type Reading = 'explanation' | 'json' | 'typescript';

function Readings({ detail: { card, explanation, errors } }: { detail: CardDetail }): JSX.Element {
  const [reading, setReading] = useState<Reading>('explanation');
  return (
    <div class="readings">
      <Tabs<Reading>
        label="Readings of the card"
        current={reading}
        onChange={setReading}
        tabs={[
          ['explanation', 'What it does'],
          ['json', 'JSON'],
          ['typescript', 'TypeScript'],
        ]}
      />
      {!card && (
        <Callout tone="problem">
          <b>This card does not compile yet.</b>
          {errors.slice(0, 5).map((error) => (
            <p>
              {capital(error.message)}. <Detours message={error} />
            </p>
          ))}
        </Callout>
      )}
      {card && reading === 'explanation' && <Explanation lines={explanation} />}
      {card && reading === 'json' && <Code text={JSON.stringify(card, null, 2)} />}
      {card && reading === 'typescript' && <TypeScript card={card} />}
    </div>
  );
}

function CardView({ detail }: { detail: CardDetail }): JSX.Element {
  const verdicts = useStore((state) => state.verdicts);
  const hasSharedGame = useStore(({ space }) => Boolean(space.arrival && space.sitting));
  const { face } = detail;
  const { fit } = useDrawing(face);
  const askAbout = (): void => {
    changePlaytest({ view: 'rating', focus: face.name, plan: { ...now().playtest.plan, decks: undefined } });
    update({ tab: 'playtest' });
    void import('../playtest/rating-run.ts').then(({ answerFor }) => answerFor(face.name)).catch(complain);
  };
  return (
    <div class="card-panel">
      <div class="stage">
        <CardFace face={face} />
        {hasSharedGame && (
          <Button icon="next" onClick={() => update({ tab: 'play' })}>
            Go to the game that came with it
          </Button>
        )}
        <div class="row">
          <Button
            icon="play"
            look="primary"
            disabled={face.status === 'error'}
            onClick={() => tryCard(face.name)}
          >
            Try it in a game
          </Button>
          <Button
            icon="chart"
            disabled={face.status !== 'ok' || face.byHand !== undefined || face.supertypes.includes('token')}
            onClick={askAbout}
          >
            Is it too strong?
          </Button>
        </div>
        <ImageActions face={face} isOwn={detail.passage !== undefined} />
        {face.byHand && (
          <Callout tone="note">
            <b>Played by hand.</b> At the table you carry out{' '}
            {face.byHand.length === 1 ? 'one line' : `${face.byHand.length} lines`} of it with free moves.
            Playtests cannot judge it.
          </Callout>
        )}
        {fit === 'overflow' && (
          <Callout tone="problem">The text overflows the card, even at the smallest size.</Callout>
        )}
        {fit === 'no reminders' && (
          <Callout tone="warning">The text fits only without its reminders.</Callout>
        )}
      </div>
      <div class="about">
        <Readings detail={detail} />
        {detail.card && <Precedents name={face.name} />}
        <Group
          title="Scenarios with this card"
          verdicts={verdicts.filter(({ cards }) => cards.includes(face.name))}
        />
      </div>
    </div>
  );
}

export function CardPanel(): JSX.Element {
  const active = useStore((state) => state.space.active);
  const cursor = useStore((state) => state.cursor);
  const pinned = useStore((state) => state.pinned);
  const { value: detail, fresh } = useAnswer(
    () => (pinned === undefined ? language('cardAt', active, cursor) : language('cardNamed', pinned)),
    [active, cursor, pinned],
  );
  const view = useMemo(() => detail && <CardView detail={detail} />, [detail]);
  if (view) return view;
  if (!fresh) return <div />;
  return (
    <Empty title="No card in this file">
      <p>Put the cursor in a card to see it here, or add one with New above the editor.</p>
      <Button onClick={() => update({ tab: 'gallery' })}>Browse the gallery</Button>
    </Empty>
  );
}
