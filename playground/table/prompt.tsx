/** The pending question, with a button for each legal answer. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeOutcome, playerName } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import type { Face } from '../engine/faces.ts';
import type { Onward } from '../engine/game/play.ts';
import type { Choice, Question, Table } from '../engine/game/table.ts';
import { Button, Callout } from '../shell/controls.tsx';
import { Answers, ReadButton } from './answers.tsx';
import { FreeMoveButton, LinesByHand } from './free-moves.tsx';

const LAST: Choice['kind'][] = ['pass', 'done', 'no', 'cancel'];

interface PromptProps {
  table: Table;
  /** The bots are going on by themselves. */
  isUnfinished: boolean;
  onChoose: (choice: Choice) => void;
  onGoOn: (onward: Onward) => void;
}

function Ending({ outcome }: { outcome: NonNullable<Table['outcome']> }): JSX.Element {
  if (outcome.kind === 'won')
    return (
      <Callout tone="good">
        The game is over: {outcome.winners.map(playerName).join(' and ') || 'nobody'} won.
      </Callout>
    );
  return <Callout tone="warning">{describeOutcome(outcome)}</Callout>;
}

/** Runes are used from the board, and equal plays of equal cards need only one button. */
function listed({ question, seats }: Table): Choice[] {
  const runes = new Set(seats.flatMap((seat) => seat.runes.map(({ id }) => id)));
  const choices = question?.choices ?? [];
  return choices
    .filter(({ kind, about, move, meaning }, index) => {
      if (kind === 'activate' && runes.has(about)) return false;
      const isPlay = kind === 'play' || kind === 'hide';
      return (
        !isPlay ||
        choices.findIndex((other) => other.move.label === move.label && other.meaning === meaning) === index
      );
    })
    .toSorted((one, other) => LAST.indexOf(one.kind) - LAST.indexOf(other.kind));
}

function Asking({ question, face }: { question: Question; face: Face | undefined }): JSX.Element {
  return (
    <div class="asking">
      <p aria-live="polite">
        <b>
          <Rich text={question.prompt} />
        </b>{' '}
        <span>
          <Rich text={question.detail} />
        </span>
      </p>
      {face && <ReadButton face={face} />}
    </div>
  );
}

function KeepPassing({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  const meaning = 'keep passing, unless somebody responds';
  return (
    <button
      type="button"
      class="button primary two-lines"
      aria-label={label}
      aria-description={meaning}
      onClick={onClick}
    >
      <span>{label}</span>
      <small>{meaning}</small>
    </button>
  );
}

export function Prompt({ table, isUnfinished, onChoose, onGoOn }: PromptProps): JSX.Element {
  const { question, outcome, chain, showdown, seats } = table;
  const section = useRef<HTMLElement>(null);
  // A button that goes away must not take the keyboard's place with it.
  const hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      section.current?.querySelector<HTMLElement>('.choices button')?.focus();
  });
  useLayoutEffect(() => {
    section.current?.scrollTo(0, 0);
  }, [question?.prompt]);
  const choices = listed(table);
  const isBots = question && seats[question.player]?.bot;
  const canResolve = question?.kind === 'action' && !isBots && (chain.length > 0 || showdown);
  const fight = showdown && showdown.attacker >= 0 ? 'combat' : 'showdown';
  return (
    <section ref={section} class={`prompt seat-${question?.player}`} aria-label="Choices">
      {outcome && <Ending outcome={outcome} />}
      {question && <Asking question={question} face={table.faces.get(question.card ?? '')} />}
      {question?.line && <LinesByHand lines={[question.line]} />}
      <div class="choices">
        {question?.kind === 'byHand' && <FreeMoveButton />}
        {isBots && (
          <Button look={isUnfinished ? 'quiet' : 'primary'} onClick={() => onGoOn('bots')}>
            {isUnfinished ? 'The bot is playing…' : 'Let the bot play'}
          </Button>
        )}
        {canResolve && (
          <KeepPassing
            label={chain.length > 0 ? 'Resolve the chain' : `Finish the ${fight}`}
            onClick={() => onGoOn('resolve')}
          />
        )}
        <Answers key={question?.prompt} choices={choices} faces={table.faces} onChoose={onChoose} />
      </div>
    </section>
  );
}
