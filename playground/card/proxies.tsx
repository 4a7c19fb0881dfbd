/** Proxies at their true size, nine to a page, with cut lines. */
import { render, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Face } from '../engine/faces.ts';
import { Callout, counted, Dialog, few, Select } from '../shell/controls.tsx';
import { CardFace } from './card-face.tsx';
import { layOut } from './layout.ts';

/** In millimetres. */
const PAPERS: Record<string, [number, number]> = { A4: [210, 297], Letter: [215.9, 279.4] };
const CARD = { width: 63, height: 88 };
const TO_A_PAGE = 9;

function Sheet({ faces, paper }: { faces: Face[]; paper: string }): JSX.Element {
  const [width, height] = PAPERS[paper] ?? [0, 0];
  const [left, top] = [(width - 3 * CARD.width) / 2, (height - 3 * CARD.height) / 2];
  const cuts = [0, 1, 2, 3].map(
    (step) => `M${left + step * CARD.width} 0V${height}M0 ${top + step * CARD.height}H${width}`,
  );
  return (
    <div
      class="sheet"
      style={{ width: `${width}mm`, height: `${height - 1}mm`, padding: `${top}mm ${left}mm 0` }}
    >
      {faces.map((face) => (
        <CardFace face={face} />
      ))}
      <svg class="cuts" width={`${width}mm`} height={`${height}mm`} viewBox={`0 0 ${width} ${height}`}>
        <path d={cuts.join('')} stroke="#888" stroke-width="0.15" />
      </svg>
    </div>
  );
}

function print(faces: Face[], paper: string): void {
  const host = document.querySelector('.sheets') ?? document.body.appendChild(document.createElement('div'));
  host.className = 'sheets';
  const pages = Array.from({ length: Math.ceil(faces.length / TO_A_PAGE) }, (_, page) =>
    faces.slice(page * TO_A_PAGE, (page + 1) * TO_A_PAGE),
  );
  render(
    <>
      <style>{`@page { size: ${paper}; margin: 0; }`}</style>
      {pages.map((page) => (
        <Sheet faces={page} paper={paper} />
      ))}
    </>,
    host,
  );
  addEventListener('afterprint', () => host.remove(), { once: true });
  window.print();
}

function flawsOf(faces: Face[]): [words: string, names: string[]][] {
  const all = faces.map((face) => ({ ...face, fit: layOut(face).fit }));
  const names = (test: (face: (typeof all)[number]) => boolean): string[] =>
    all.filter(test).map(({ name }) => name);
  return [
    ['The text overflows, and will be cut short', names(({ fit }) => fit === 'overflow')],
    ['With an error', names(({ status }) => status === 'error')],
    ['Still in draft', names(({ status }) => status === 'draft')],
    ['Printed without reminder text, to fit', names(({ fit }) => fit === 'no reminders')],
  ];
}

export function PrintDialog({ faces, onClose }: { faces: Face[]; onClose: () => void }): JSX.Element {
  const [paper, setPaper] = useState(/-(US|CA)$/.test(navigator.language) ? 'Letter' : 'A4');
  const [copies, setCopies] = useState('1');
  const flaws = useMemo(() => flawsOf(faces), [faces]);
  const all = faces.flatMap((face) => Array.from({ length: Number(copies) }, () => face));
  return (
    <Dialog title="Print proxies" action="Print" onSubmit={() => print(all, paper)} onClose={onClose}>
      <p>
        The cards that the gallery shows: {counted(all.length, 'card')} on{' '}
        {counted(Math.ceil(all.length / TO_A_PAGE), 'page')}, with cut lines. Print at 100% for the true size
        of 63 by 88 mm.
      </p>
      {flaws.map(
        ([words, names]) =>
          names.length > 0 && (
            <Callout tone="warning">
              <b>{words}:</b> {few(names, 20)}.
            </Callout>
          ),
      )}
      <div class="row">
        <Select captioned label="Paper" value={paper} options={Object.keys(PAPERS)} onChange={setPaper} />
        <Select
          captioned
          label="Copies of each"
          value={copies}
          options={['1', '2', '3']}
          onChange={setCopies}
        />
      </div>
    </Dialog>
  );
}
