/** Conditions, each compiled once. */
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import type { Reading } from '../state/aspects.ts';
import type { Comparison, Condition } from '../abilities/index.ts';
import { PROBE } from '../state/state.ts';
import { objectOf } from '../state/game.ts';
import { measureOf } from './amounts.ts';
import { ASPECT, reads, together } from '../state/aspects.ts';
import { bindingsOf, selectionOf } from './selectors.ts';
import { testOf } from './filters.ts';
import { onceEach } from '../abilities/index.ts';

export interface Question {
  holds: (game: Game, scope: Scope) => boolean;
  reading: Reading;
}

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '=':
      return left === right;
    case '>=':
      return left >= right;
    case '>':
      return left > right;
  }
}

const wasPaid = (game: Game, id: Id, label: string): boolean =>
  id >= PROBE && objectOf(game, id).played?.paid.includes(label) === true;

function compile(condition: Condition): Question {
  switch (condition.kind) {
    case 'compare': {
      const [left, right, comparison] = [
        measureOf(condition.left),
        measureOf(condition.right),
        condition.compare,
      ];
      const holds: Question['holds'] = (game, scope) => {
        const one = left.value(game, scope);
        const other = right.value(game, scope);
        return one !== null && other !== null && compare(one, comparison, other);
      };
      return { holds, reading: together(left.reading, right.reading) };
    }
    case 'matches': {
      const [things, { test, reading }] = [selectionOf(condition.subject), testOf(condition.filters)];
      const holds: Question['holds'] = (game, scope) => {
        for (const id of things.all(game, scope)) if (test(game, scope, id)) return true;
        return false;
      };
      return { holds, reading: together(things.reading, reading) };
    }
    case 'did': {
      const { all, reading } = bindingsOf(condition);
      return { holds: (game, scope) => all(game, scope).length > 0, reading };
    }
    case 'paid': {
      const cards = condition.of && selectionOf(condition.of);
      return {
        holds: (game, scope) =>
          (cards?.all(game, scope) ?? [scope.self]).some((id) => wasPaid(game, id, condition.label)),
        reading: together(cards?.reading, reads(ASPECT.chain)),
      };
    }
    case 'time': {
      const [players, phase] = [condition.of && selectionOf(condition.of), condition.phase];
      return {
        holds: (game, scope) =>
          (!phase || phase === game.state.phase) &&
          (!players || players.has(game, scope, game.state.turnPlayer)),
        reading: together(players?.reading, reads(ASPECT.time)),
      };
    }
    case 'during': {
      const places = condition.at && selectionOf(condition.at);
      const holds: Question['holds'] = (game, scope) => {
        const { showdown } = game.state;
        return (
          showdown !== null &&
          (condition.what === 'showdown' || showdown.combat !== null) &&
          (!places || places.has(game, scope, showdown.at))
        );
      };
      return { holds, reading: together(places?.reading, reads(ASPECT.places | ASPECT.time)) };
    }
    case 'not': {
      const { holds, reading } = questionOf(condition.condition);
      return { holds: (game, scope) => !holds(game, scope), reading };
    }
    case 'and':
    case 'or': {
      const [parts, decisive] = [condition.of.map(questionOf), condition.kind === 'or'];
      const holds: Question['holds'] = (game, scope) => {
        for (const part of parts) if (part.holds(game, scope) === decisive) return decisive;
        return !decisive;
      };
      return { holds, reading: together(...parts.map(({ reading }) => reading)) };
    }
  }
}

export const questionOf: (condition: Condition) => Question = onceEach(compile);

export const holds = (game: Game, scope: Scope, condition: Condition): boolean =>
  questionOf(condition).holds(game, scope);
