import type { JSX } from 'preact';
import { costOf, letterOf, typeLine } from '../../compiler/faces/index.ts';
import { Rich, SymbolIcon } from '../card/symbols.tsx';
import type { Face } from '../engine/faces.ts';
import { Button } from '../shell/controls.tsx';
import { complain } from '../shell/store.ts';
import { showClause } from '../table/sitting.ts';

interface CardRowProps {
  name: string;
  /** Undefined for a name that no card has. */
  face: Face | undefined;
  count: number;
  withText?: boolean;
  onChange: (by: number) => void;
}

const FLAGS = { ok: '', draft: 'draft', error: 'error' };

/** A card, with the buttons that put a copy in the deck and take one out. */
export function CardRow({ name, face, count, withText, onChange }: CardRowProps): JSX.Element {
  const text = face?.lines.map((line) => line.text).join(' ') ?? '';
  const flag = face ? FLAGS[face.status] : 'unknown';
  const traits = face && [
    [...face.domains, typeLine(face)].join(' '),
    ...(face.might === undefined ? [] : [`${face.might} Might`]),
  ];
  return (
    <li class="card-row">
      {face?.domains.map((domain) => (
        <SymbolIcon letter={letterOf(domain)} />
      ))}
      <button
        type="button"
        class="card-name"
        title={[name, traits?.join(' · '), text].filter(Boolean).join('\n')}
        onClick={() => void showClause(name, undefined).catch(complain)}
      >
        {name}
      </button>
      {flag && <span class="flag hot">{flag}</span>}
      {face?.byHand && <span class="flag">by hand</span>}
      <span class="cost">{face && <Rich text={costOf(face)} />}</span>
      <span class="stepper">
        <Button
          icon="minus"
          look="quiet"
          label={`Remove ${name}`}
          disabled={count === 0}
          onClick={() => onChange(-1)}
        />
        <b class={count === 0 ? 'none' : ''}>{count}</b>
        <Button icon="plus" look="quiet" label={`Add ${name}`} onClick={() => onChange(1)} />
      </span>
      {withText && (
        <small>
          <b>{traits?.join(' · ')}</b> <Rich text={text} />
        </small>
      )}
    </li>
  );
}

export function byCost(one: Face | undefined, other: Face | undefined): number {
  return (
    (one?.cost?.energy ?? 0) - (other?.cost?.energy ?? 0) ||
    (one?.name ?? '').localeCompare(other?.name ?? '')
  );
}
