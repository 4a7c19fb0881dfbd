/** The answers to a question. Each says what it does, and its card can be read before it is picked. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardFace } from '../card/card-face.tsx';
import { CardPreview } from '../card/card-preview.tsx';
import { Rich } from '../card/symbols.tsx';
import type { Face } from '../engine/faces.ts';
import type { Choice } from '../engine/game/table.ts';
import { Button, Dialog } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';

const MOST_BUTTONS = 24;
/** More than these may need scrolling, so they are counted. */
const FEW = 6;
/** These are never searched for, and never left out. */
const WAYS_OUT = new Set<Choice['kind']>(['pass', 'done', 'no', 'cancel']);

/** These stay in view, in one corner, however many other answers there are. */
const PINNED = new Set<Choice['kind']>(['pass', 'done', 'cancel']);

/** For a finger, which cannot rest on a card as a pointer does. */
export function ReadButton({ face }: { face: Face }): JSX.Element {
  const [reading, setReading] = useState(false);
  return (
    <>
      <Button icon="read" label={`Read ${face.name}`} onClick={() => setReading(true)} />
      {reading && (
        <Dialog title={face.name} onClose={() => setReading(false)}>
          <div class="reading">
            <CardFace face={face} />
          </div>
        </Dialog>
      )}
    </>
  );
}

interface AnswerProps {
  choice: Choice;
  face: Face | undefined;
  onChoose: (choice: Choice) => void;
}

function Answer({ choice, face, onChoose }: AnswerProps): JSX.Element {
  const { move, hint, meaning } = choice;
  return (
    <span class="answer">
      <CardPreview face={face} above=".prompt">
        <button
          type="button"
          class="button"
          aria-label={hint ? `${move.label} ${hint}` : move.label}
          aria-description={meaning || undefined}
          onClick={() => onChoose(choice)}
        >
          <span>
            <Rich text={move.label} />
          </span>
          {meaning && (
            <small>
              <Rich text={meaning} />
            </small>
          )}
        </button>
      </CardPreview>
      {face && choice.kind !== 'move' && <ReadButton face={face} />}
    </span>
  );
}

/** A card that is offered by its name alone is nowhere on the table. */
function NamedAnswer({ choice, onChoose }: Omit<AnswerProps, 'face'>): JSX.Element {
  const { value } = useAnswer(() => language('cardNamed', choice.card ?? ''), [choice.card]);
  return <Answer choice={choice} face={value?.face} onChoose={onChoose} />;
}

interface AnswersProps {
  choices: Choice[];
  faces: Map<string, Face>;
  onChoose: (choice: Choice) => void;
}

export function Answers({ choices, faces, onChoose }: AnswersProps): JSX.Element {
  const [query, setQuery] = useState('');
  const offered = choices.filter(({ kind }) => !WAYS_OUT.has(kind));
  const isLong = offered.length > MOST_BUTTONS;
  const found = offered.filter(
    ({ move }) => !isLong || move.label.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const shown = [...found.slice(0, MOST_BUTTONS), ...choices.filter(({ kind }) => WAYS_OUT.has(kind))];
  const pinned = shown.filter(({ kind }) => PINNED.has(kind));
  const answer = (choice: Choice): JSX.Element => {
    const face = faces.get(choice.card ?? '');
    return choice.card && !face ? (
      <NamedAnswer key={choice.move.key} choice={choice} onChoose={onChoose} />
    ) : (
      <Answer key={choice.move.key} choice={choice} face={face} onChoose={onChoose} />
    );
  };
  return (
    <>
      {isLong && (
        <label class="finding">
          <input
            type="search"
            aria-label="Search the choices"
            placeholder={`Search all ${offered.length} choices`}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <small role="status">
            {found.length === 0 && 'None matches.'}
            {found.length > MOST_BUTTONS && `The first ${MOST_BUTTONS} of ${found.length} are shown.`}
          </small>
        </label>
      )}
      {shown.filter(({ kind }) => !PINNED.has(kind)).map(answer)}
      {pinned.length > 0 && (
        <span class="pinned">
          {!isLong && offered.length > FEW && <small>{offered.length} other answers are listed above.</small>}
          {pinned.map(answer)}
        </span>
      )}
    </>
  );
}
