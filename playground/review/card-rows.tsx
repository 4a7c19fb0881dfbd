/** One card in the review table: a row of its figures, and a row of its text beside its reading. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RARITIES, type CardChange, type Coverage, type ReviewRow } from '../../compiler/index.ts';
import { Rich } from '../card/symbols.tsx';
import type { LatestRating } from '../playtest/ratings.ts';
import { Button, capital, counted, Icon, Select } from '../shell/controls.tsx';
import { complain } from '../shell/store.ts';
import { approveCards, changeCard } from './changing.ts';
import type { RowTexts } from './methods.ts';
import { openCard } from './open-card.ts';

interface EditableProps {
  card: string;
  field: keyof CardChange & ('number' | 'cost' | 'might' | 'bonus' | 'domain' | 'rules' | 'effect');
  label: string;
  value: string;
}

/** It keeps what is being typed until that is left, whatever else is redrawn. */
function Editable({ card, field, label, value }: EditableProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const text = typed?.over === value ? typed.text : value;
  const write = async (): Promise<void> => {
    if (text !== value && !(await changeCard(card, { [field]: text }))) setTyped(undefined);
  };
  if (typed && typed.over !== value) setTyped(undefined);
  const isText = field === 'rules' || field === 'effect';
  const Field = isText ? 'textarea' : 'input';
  return (
    <Field
      class={`edit-${field}`}
      aria-label={`${label} of ${card}`}
      placeholder={isText ? label : '–'}
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }: { currentTarget: { value: string } }) =>
        setTyped({ text: currentTarget.value, over: value })
      }
      onBlur={() => void write()}
      onKeyDown={({ key, currentTarget }: { key: string; currentTarget: HTMLElement }) => {
        if (key === 'Escape') setTyped(undefined);
        if (key === 'Enter' && !isText) currentTarget.blur();
      }}
    />
  );
}

function Covered({ coverage }: { coverage: Coverage | undefined }): JSX.Element {
  if (!coverage?.abilities) return <span class="hint">–</span>;
  const { abilities, covered, uncovered } = coverage;
  const title = uncovered.map(({ text }) => `No scenario covers: ${text}`).join('\n');
  return (
    <span class={covered === abilities ? 'fine' : 'hint'} title={title}>
      {covered === abilities ? 'Covered' : covered === 0 ? 'Untested' : `${covered} of ${abilities}`}
    </span>
  );
}

function Rating({ rating }: { rating: LatestRating | undefined }): JSX.Element {
  if (!rating) return <span class="hint">Unrated</span>;
  const { verdict, stale, reason } = rating;
  return (
    <span
      class={stale || verdict === 'unjudged' ? 'hint' : verdict === 'fair' ? 'fine' : 'is-warning'}
      title={reason}
    >
      {stale ? `Was ${verdict}` : capital(verdict)}
    </span>
  );
}

function Approval({ row, reviewer }: { row: ReviewRow; reviewer: string }): JSX.Element {
  const { name, approval, approvedBy, obstacle } = row;
  const isApproved = approval === 'approved';
  const words = { approved: 'Approved', lapsed: 'Lapsed', unapproved: 'Approve' }[approval];
  const why = obstacle
    ? `It ${obstacle}`
    : approval === 'lapsed'
      ? 'It has changed since it was approved'
      : '';
  return (
    <button
      type="button"
      class={`button approval-${approval}`}
      aria-label={`${words}: ${name}`}
      aria-pressed={isApproved}
      title={why}
      disabled={!isApproved && obstacle !== undefined}
      onClick={() =>
        void (isApproved ? changeCard(name, { approval: null }) : approveCards([name], reviewer))
      }
    >
      {approval !== 'unapproved' && <Icon name={isApproved ? 'check' : 'warning'} />}
      <span>{isApproved && approvedBy ? approvedBy : words}</span>
    </button>
  );
}

function Comments({ row: { name, comments }, reviewer }: { row: ReviewRow; reviewer: string }): JSX.Element {
  const [text, setText] = useState('');
  const add = async (): Promise<void> => {
    if (text.trim() === '') return;
    setText('');
    if (!(await changeCard(name, { comments: [...comments, { text: text.trim(), by: reviewer }] })))
      setText(text);
  };
  return (
    <div class="comments">
      {comments.map((comment, at) => (
        <p>
          <span>
            {comment.by && <b>{comment.by}: </b>}
            {comment.text}
          </span>
          <Button
            icon="close"
            look="quiet"
            label={`Remove this comment on ${name}`}
            onClick={() => changeCard(name, { comments: comments.toSpliced(at, 1) })}
          />
        </p>
      ))}
      <input
        aria-label={`Comment on ${name}`}
        placeholder="Add a comment"
        maxLength={1000}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onBlur={() => void add()}
        onKeyDown={({ key }) => key === 'Enter' && void add()}
      />
    </div>
  );
}

interface CardRowsProps {
  row: ReviewRow;
  texts: RowTexts | undefined;
  coverage: Coverage | undefined;
  rating: LatestRating | undefined;
  through: string | undefined;
  reviewer: string;
}

export function CardRows({ row, texts, coverage, rating, through, reviewer }: CardRowsProps): JSX.Element {
  const { name, header, messages, rarity } = row;
  const isEquipment = header.tags.includes('Equipment');
  const hasCost =
    header.cost ??
    (!header.supertypes.includes('token') &&
      header.types.some((type) => ['unit', 'gear', 'spell'].includes(type)));
  const worst = (['error', 'warning', 'hint'] as const).find((each) =>
    messages.some(({ severity }) => severity === each),
  );
  const kind = [row.draft && 'draft', ...header.supertypes, ...header.types].filter(Boolean).join(' ');
  return (
    <tbody aria-label={name}>
      <tr class="figures-row">
        <td data-label="No.">
          <Editable card={name} field="number" label="Number" value={row.number} />
        </td>
        <th scope="row">
          <button type="button" class="link" onClick={() => void openCard(name).catch(complain)}>
            {name}
          </button>
          <small>
            {capital(kind)}
            {through && `, found through ${through}`}
          </small>
        </th>
        <td data-label="Domain">
          <Editable card={name} field="domain" label="Domain" value={header.domains.join(', ')} />
        </td>
        <td data-label="Cost">
          {hasCost && (
            <Editable card={name} field="cost" label="Cost" value={row.cost.replace(/[[\]]/g, '')} />
          )}
        </td>
        <td data-label="Might">
          {header.types.includes('unit') ? (
            <Editable card={name} field="might" label="Might" value={`${header.might ?? ''}`} />
          ) : (
            isEquipment && (
              <Editable
                card={name}
                field="bonus"
                label="Might bonus"
                value={
                  header.mightBonus === undefined
                    ? ''
                    : `${header.mightBonus < 0 ? '' : '+'}${header.mightBonus}`
                }
              />
            )
          )}
        </td>
        <td data-label="Rarity">
          <Select
            label={`Rarity of ${name}`}
            value={rarity}
            options={[['', '–'], ...new Set([...RARITIES, rarity].filter(Boolean))]}
            onChange={(value) => changeCard(name, { rarity: value })}
          />
        </td>
        <td>
          {worst && (
            <span class={`is-${worst}`}>
              {counted(messages.filter(({ severity }) => severity === worst).length, worst)}
            </span>
          )}
        </td>
        <td>
          <Covered coverage={coverage} />
        </td>
        <td>
          <Rating rating={rating} />
        </td>
        <td>
          <Approval row={row} reviewer={reviewer} />
        </td>
      </tr>
      <tr class="texts-row">
        <td colSpan={10}>
          <div>
            {texts && <Editable card={name} field="rules" label="Text" value={texts.rules} />}
            {texts && (isEquipment || texts.effect) && (
              <Editable card={name} field="effect" label="Effect text" value={texts.effect} />
            )}
            <Comments row={row} reviewer={reviewer} />
          </div>
          <ul aria-label={`Reading of ${name}`}>
            {messages.map(({ severity, message }) => (
              <li class={`is-${severity}`}>{capital(message)}.</li>
            ))}
            {texts?.reading.map((line) => (
              <li style={{ '--depth': line.length - line.trimStart().length }}>
                <Rich text={line.trim()} />
              </li>
            ))}
          </ul>
        </td>
      </tr>
    </tbody>
  );
}
