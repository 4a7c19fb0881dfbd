import type { JSX } from 'preact';
import type { Face } from '../engine/faces.ts';
import { GLYPHS, letterOf, symbolIn } from './glyphs.ts';

export const SANS = "'Avenir Next', 'Segoe UI', 'Helvetica Neue', 'Liberation Sans', Arial, sans-serif";

/** A symbol inside an SVG. `x` and `y` are its top left corner. */
export function SymbolShape(props: { letter: string; x: number; y: number; size: number }): JSX.Element {
  const { letter, x, y, size } = props;
  const glyph = GLYPHS[letter];
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 24})`}>
      <circle
        cx="12"
        cy="12"
        r="11.5"
        fill={glyph?.colour ?? '#e4e1d8'}
        stroke={glyph ? 'none' : '#55596e'}
      />
      {glyph ? (
        <path d={glyph.path} fill="#fff" fill-rule="evenodd" />
      ) : (
        <text
          x="12"
          y="17.3"
          text-anchor="middle"
          font-family={SANS}
          font-size={letter.length > 2 ? 11 : 15}
          font-weight="700"
          fill="#1d2030"
        >
          {letter}
        </text>
      )}
    </g>
  );
}

export function SymbolIcon({ letter }: { letter: string }): JSX.Element {
  return (
    <svg
      class="symbol"
      viewBox="0 0 24 24"
      role="img"
      aria-label={GLYPHS[letter]?.name ?? `${letter} Energy`}
    >
      <SymbolShape letter={letter} x={0} y={0} size={24} />
    </svg>
  );
}

/** The Energy of a cost: its number, after any X. */
export const energyOf = ({ energy, variable }: NonNullable<Face['cost']>): string[] =>
  variable ? ['X', ...(energy > 0 ? [`${energy}`] : [])] : [`${energy}`];

/** A card's cost in symbols, for `Rich`. */
export function costOf({ cost, domains: [only, second] }: Face): string {
  if (!cost) return '';
  const power = cost.power.map((each) => letterOf(each === 'own' && only && !second ? only : each));
  return [...energyOf(cost), ...power].map((symbol) => `[${symbol}]`).join('');
}

/** Text in which symbols are drawn as symbols. */
export function Rich({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(\[\w{1,3}\])/).map((part) => {
        const letter = symbolIn(part);
        return letter ? <SymbolIcon letter={letter} /> : part;
      })}
    </>
  );
}
