/** The forms of a designer's verb. */
import type { KeywordHeader } from './contract.ts';
import { conjugate } from '../../grammar/text/index.ts';

/** Base form, third person, past and participle. Only the first word of a phrase changes. */
export function formsOfVerb({ name, forms = [] }: Pick<KeywordHeader, 'name' | 'forms'>): string[] {
  const [first = '', ...rest] = name.toLowerCase().split(' ');
  const regular = conjugate(first);
  const [third, past, participle = past] = forms.map((form) => form.toLowerCase());
  const whole = (word: string): string => [word, ...rest].join(' ');
  return [
    whole(first),
    third ?? whole(regular.third),
    past ?? whole(regular.past),
    participle ?? whole(regular.participle),
  ];
}
