/** The ways in which card text can spell a defined word. */
import type { Defined } from '../../grammar/text/index.ts';
import type { Form } from '../../grammar/text/tree.ts';
import type { KeywordHeader } from '../model/contract.ts';
import { pluralOf, singularOf } from '../../grammar/text/inflection.ts';
import { formsOfVerb } from '../model/verb-forms.ts';

const FORMS: Form[] = ['base', 'third', 'past', 'participle'];

function verbSpellings(header: KeywordHeader): [string, Defined][] {
  const { name, parameters } = header;
  const spelt = formsOfVerb(header);
  const takesThings = parameters.includes('selector');
  return [...new Set(spelt)].map((spelling) => {
    const forms = FORMS.filter((_, index) => spelt[index] === spelling);
    const isPresent = forms.includes('base') || forms.includes('third');
    const present = !takesThings ? 'ACT' : parameters.includes('number') ? 'MEASURED' : 'VERB';
    return [spelling, { class: isPresent ? present : takesThings ? 'VERBED' : 'ACTED', name, forms }];
  });
}

/** In lower case. A keyword has none, since it is written in brackets. */
export function spellingsOf(header: KeywordHeader): [string, Defined][] {
  const { name, sort } = header;
  const lower = name.toLowerCase();
  switch (sort) {
    case undefined:
      return [];
    case 'verb':
      return verbSpellings(header);
    case 'counter':
      return [[lower, { class: 'COUNTER', name }]];
    case 'status':
      return [[lower, { class: 'STATUS', name }]];
    case 'resource':
      return [
        [pluralOf(lower), { class: 'RESOURCE', name }],
        [lower, { class: 'RESOURCE', name }],
      ];
    case 'term':
      return [
        [pluralOf(lower), { class: 'TERM', name, plural: true }],
        [lower, { class: 'TERM', name }],
      ];
    case 'list':
      return [singularOf(lower), pluralOf(lower), lower].map((spelling) => [
        spelling,
        { class: 'LIST', name },
      ]);
  }
}
