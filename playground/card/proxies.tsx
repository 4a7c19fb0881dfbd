/** Proxies through the browser's own printing. */
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  cutLines,
  PAPERS,
  placeOnSheet,
  sheetsOf,
  type Face,
  type Paper,
} from '../../compiler/faces/index.ts';
import { pictureNamed } from '../sets/pictures.ts';
import { counted, Dialog, Select } from '../shell/controls.tsx';
import { complain, now } from '../shell/store.ts';
import { CardFace } from './card-face.tsx';
import { FlawList } from './flaw-list.tsx';
import { measureFor } from './fonts.ts';
import { loadPicture } from './shown-pictures.ts';

export interface Sheets {
  paper: Paper;
  copies: number;
}

export const usualSheets = (): Sheets => ({
  paper: /-(US|CA)$/.test(navigator.language) ? 'Letter' : 'A4',
  copies: 1,
});

export function SheetChoices({
  sheets,
  onChange,
}: {
  sheets: Sheets;
  onChange: (sheets: Sheets) => void;
}): JSX.Element {
  return (
    <>
      <Select
        captioned
        label="Paper"
        value={sheets.paper}
        options={Object.keys(PAPERS)}
        onChange={(paper) => onChange({ ...sheets, paper: paper === 'Letter' ? paper : 'A4' })}
      />
      <Select
        captioned
        label="Copies of each"
        value={`${sheets.copies}`}
        options={['1', '2', '3']}
        onChange={(copies) => onChange({ ...sheets, copies: Number(copies) })}
      />
    </>
  );
}

export const describeSheets = (faces: readonly Face[], { copies }: Sheets): string =>
  `${counted(faces.length * copies, 'card')} on ${counted(sheetsOf(faces, copies).length, 'page')}, with cut lines. Print at 100% for the true size of 63 by 88 mm.`;

function Sheet({ faces, paper }: { faces: Face[]; paper: Paper }): JSX.Element {
  const [{ width, height }, { x, y }] = [PAPERS[paper], placeOnSheet(paper, 0)];
  return (
    <div class="sheet" style={{ width: `${width}mm`, height: `${height - 1}mm`, padding: `${y}mm ${x}mm 0` }}>
      {faces.map((face) => (
        <CardFace face={face} />
      ))}
      <svg class="cuts" width={`${width}mm`} height={`${height}mm`} viewBox={`0 0 ${width} ${height}`}>
        <path d={cutLines(paper)} stroke="#888" stroke-width="0.15" />
      </svg>
    </div>
  );
}

async function print(faces: Face[], { paper, copies }: Sheets): Promise<void> {
  const pictures = faces.flatMap(
    ({ printing }) => pictureNamed(now().space.pictures, printing.art?.name ?? '') ?? [],
  );
  await Promise.all([measureFor(faces), ...pictures.map(loadPicture)]);
  const host = document.querySelector('.sheets') ?? document.body.appendChild(document.createElement('div'));
  host.className = 'sheets';
  render(
    <>
      <style>{`@page { size: ${paper}; margin: 0; }`}</style>
      {sheetsOf(faces, copies).map((page) => (
        <Sheet faces={page} paper={paper} />
      ))}
    </>,
    host,
  );
  const clear = (): void => {
    render(null, host);
    host.remove();
  };
  addEventListener('afterprint', clear, { once: true });
  window.print();
}

export function PrintDialog(props: { faces: Face[]; onClose: () => void }): JSX.Element {
  const [faces] = useState(props.faces);
  const [sheets, setSheets] = useState(usualSheets);
  return (
    <Dialog
      title="Print proxies"
      action="Print"
      onSubmit={() => print(faces, sheets).catch(complain)}
      onClose={props.onClose}
    >
      <p>The cards that the gallery shows: {describeSheets(faces, sheets)}</p>
      <FlawList faces={faces} />
      <div class="row">
        <SheetChoices sheets={sheets} onChange={setSheets} />
      </div>
    </Dialog>
  );
}
