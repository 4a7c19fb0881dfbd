import {
  approvalOf,
  approve,
  looseName,
  obstacleTo,
  withChanges,
  type CompiledCard,
} from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject } from '../project.ts';
import { encodingRefusal, replaceSources } from '../sources.ts';
import { counted, print, printJson } from '../terminal.ts';

interface Options extends ProjectOptions {
  all?: boolean;
  by?: string;
  revoke?: boolean;
}

function cardNamed(name: string, cards: CompiledCard[]): CompiledCard {
  const card =
    cards.find((each) => each.name === name) ??
    cards.find((each) => looseName(each.name) === looseName(name));
  if (!card) throw new Failure(`those files have no card named "${name}"`);
  return card;
}

export async function run(given: string[], options: Options): Promise<ExitCode> {
  const paths = options.all ? given : given.slice(1);
  if (paths.length === 0)
    throw new Failure("give a card's name and then the paths of its set, or --all and the paths");
  const { cards, compilation, sources } = await loadProject(paths, options);
  const wanted = options.all
    ? cards.filter(({ draft }) => options.revoke ?? !draft)
    : [cardNamed(given[0] ?? '', cards)];
  // With --all, an approval that still holds keeps the name of whoever gave it.
  const due = wanted.filter((card) => {
    const status = approvalOf(card, compilation);
    return options.revoke ? status !== 'unapproved' : status !== 'approved' || !options.all;
  });
  const encodings = new Map(sources.map(({ name }) => [name, encodingRefusal(name)?.message]));
  const refused = due.flatMap((card) => {
    const fault = encodings.get(card.file);
    const reason = fault ? `is in ${card.file}, and ${fault}` : !options.revoke && obstacleTo(card);
    return reason ? [{ name: card.name, reason }] : [];
  });
  const taken = due.filter(({ name }) => !refused.some((each) => each.name === name));
  const files = options.revoke
    ? withChanges(sources, taken, () => ({ approval: null }))
    : approve(sources, taken, compilation, options.by);
  replaceSources(files.filter((file) => !sources.includes(file)));

  const names = taken.map(({ name }) => name);
  if (options.json) printJson({ [options.revoke ? 'revoked' : 'approved']: names, refused });
  else {
    for (const { name, reason } of refused) print(`left as it is: "${name}" ${reason}`);
    print(`${options.revoke ? 'Took the approval from' : 'Approved'} ${counted(names.length, 'card')}.`);
  }
  return refused.length > 0 ? EXIT.faulty : EXIT.fine;
}
