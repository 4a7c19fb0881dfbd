/** A card in a frame of our own, as one SVG that needs no style sheet. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Face } from '../engine/faces.ts';
import { capital } from '../shell/controls.tsx';
import { colourOf, GLYPHS, letterOf } from './glyphs.ts';
import { BOX, KEYWORD_SCALE, layOut, measure, SERIF, type Run } from './layout.ts';
import { energyOf, SANS, SymbolShape } from './symbols.tsx';

const INK = '#1b1d2a';
const PAPER = '#faf7ef';

export function powerLetters({ cost, domains }: Face): string[] {
  const [only, second] = domains;
  return (cost?.power ?? []).map((symbol) => letterOf(symbol === 'own' && only && !second ? only : symbol));
}

export function typeLine({ supertypes, types, tags }: Face): string {
  const kind = [...supertypes, ...types].map(capital).join(' ');
  return tags.length > 0 ? `${kind} · ${tags.join(', ')}` : kind;
}

/** Numbers from 0 to 1 that depend only on the name, so that a card keeps its picture. */
function diceFor(name: string): () => number {
  let seed = 7;
  for (const character of name) seed = Math.imul(seed, 31) + character.charCodeAt(0);
  return () => {
    seed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return ((seed >>> 8) & 0xffff) / 0xffff;
  };
}

function Landscape({ name, domains }: Face): JSX.Element {
  const roll = diceFor(name);
  const [first, second = first] = domains;
  const sun = { x: 220 + roll() * 220, y: 170 + roll() * 40 };
  const ridge = (height: number): string =>
    Array.from(
      { length: 8 },
      (_, step) => `${22 + (586 * step) / 7},${Math.round(height - roll() * 85)}`,
    ).join(' ');
  const glyph = GLYPHS[first ? letterOf(first) : 'A'];
  return (
    <>
      <rect x="22" y="22" width="586" height="380" rx="14" fill={colourOf(first)} />
      {[140, 112].map((radius) => (
        <circle cx={sun.x} cy={sun.y} r={radius} fill="#fff" opacity="0.1" />
      ))}
      <circle cx={sun.x} cy={sun.y} r="84" fill={PAPER} opacity="0.92" />
      <path
        d={glyph?.path}
        fill={colourOf(first)}
        fill-rule="evenodd"
        transform={`translate(${sun.x - 66} ${sun.y - 66}) scale(5.5)`}
      />
      <polygon points={`22,402 ${ridge(325)} 608,402`} fill={colourOf(second)} />
      {[345, 385].map((height) => (
        <polygon points={`22,402 ${ridge(height)} 608,402`} fill={INK} opacity="0.32" />
      ))}
    </>
  );
}

function Words({ run: { kind, text, x, y, width }, size }: { run: Run; size: number }): JSX.Element {
  if (kind === 'symbol')
    return <SymbolShape letter={text} x={x + size * 0.04} y={y - size * 0.82} size={size} />;
  if (kind !== 'keyword')
    return (
      <text
        x={x}
        y={y}
        font-style={kind === 'aside' ? 'italic' : undefined}
        fill={kind === 'aside' ? '#565a6b' : INK}
      >
        {text}
      </text>
    );
  return (
    <>
      <rect x={x} y={y - size * 0.84} width={width - 1} height={size * 1.06} rx={size * 0.2} fill="#33374d" />
      <text
        x={x + width / 2}
        y={y - size * 0.04}
        text-anchor="middle"
        font-family={SANS}
        font-weight="700"
        font-size={size * KEYWORD_SCALE}
        fill="#fff"
      >
        {text}
      </text>
    </>
  );
}

/** One line that shrinks, and then narrows, to stay within `width`. */
function Fitted(props: {
  text: string;
  y: number;
  size: number;
  width: number;
  family: string;
}): JSX.Element {
  const { text, y, size, width, family } = props;
  const scale = Math.min(1, width / measure(text, `700 ${size}px ${family}`));
  const squeezed = scale < 0.7 ? { textLength: width, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <text
      x={BOX.x - 6}
      y={y}
      font-family={family}
      font-weight="700"
      font-size={size * Math.max(scale, 0.7)}
      fill="#fff"
      {...squeezed}
    >
      {text}
    </text>
  );
}

function Corners({ face }: { face: Face }): JSX.Element {
  const { cost, might, mightBonus } = face;
  const strength =
    might ?? (mightBonus === undefined ? undefined : `${mightBonus < 0 ? '' : '+'}${mightBonus}`);
  const numeral = (value: number | string): number => (`${value}`.length > 2 ? 38 : 58);
  return (
    <g font-family={SANS} font-weight="700" text-anchor="middle">
      {cost && (
        <>
          <circle cx="88" cy="88" r="48" fill={PAPER} stroke={INK} stroke-width="6" />
          <text x="88" y="88" dy="0.35em" font-size={numeral(energyOf(cost).join('+'))} fill={INK}>
            {energyOf(cost).join('+')}
          </text>
        </>
      )}
      {powerLetters(face).map((letter, index) => {
        const [x, y] = [64 + Math.floor(index / 4) * 56, 146 + (index % 4) * 56];
        return (
          <>
            <circle cx={x + 24} cy={y + 24} r="27" fill={PAPER} stroke={INK} stroke-width="3" />
            <SymbolShape letter={letter} x={x} y={y} size={48} />
          </>
        );
      })}
      {strength !== undefined && (
        <>
          <path
            d="M542 38l48 16v38c0 28-19 46-48 58-29-12-48-30-48-58V54z"
            fill={INK}
            stroke={PAPER}
            stroke-width="5"
          />
          <text x="542" y="90" dy="0.35em" font-size={numeral(strength)} fill="#fff">
            {strength}
          </text>
        </>
      )}
    </g>
  );
}

export function CardFace({ face }: { face: Face }): JSX.Element {
  const { size, runs, divider, fit } = useMemo(() => layOut(face), [face]);
  const { name, domains, set, status } = face;
  const [first, second = first] = domains;
  const spoken = [
    name,
    [...domains, typeLine(face)].join(' '),
    ...face.lines.map(({ text }) => text),
    ...(face.byHand ? ['Played by hand'] : []),
  ].join('. ');
  return (
    <svg class="face" viewBox="0 0 630 880" role="img" aria-label={spoken}>
      <rect width="630" height="880" rx="30" fill={INK} />
      <Landscape {...face} />
      <Corners face={face} />
      <rect x="12" y="388" width="606" height="76" fill={INK} />
      <Fitted text={name} y={441} size={44} width={530} family={SERIF} />
      <rect x="22" y="462" width="586" height="46" fill={colourOf(first)} />
      <path d="M470 462h138v46H446z" fill={colourOf(second)} />
      <Fitted text={typeLine(face)} y={494} size={24} width={530 - domains.length * 42} family={SANS} />
      {domains.map((domain, index) => (
        <SymbolShape
          letter={letterOf(domain)}
          x={556 - (domains.length - 1 - index) * 42}
          y={465}
          size={40}
        />
      ))}
      <path d="M22 508h586v298a14 14 0 01-14 14H36a14 14 0 01-14-14z" fill={PAPER} />
      {divider !== undefined && (
        <path
          d={`M22 ${divider}h586V806a14 14 0 01-14 14H36a14 14 0 01-14-14z`}
          fill={colourOf(first)}
          opacity="0.16"
        />
      )}
      <g font-family={SERIF} font-size={size}>
        {runs.map((run) => (
          <Words run={run} size={size} />
        ))}
      </g>
      {fit === 'overflow' && <rect x="22" y="808" width="586" height="12" fill="#e5484d" />}
      <g font-family={SANS} font-size="20" fill="#b4b8cc">
        <text x="40" y="857">
          {[set.slice(0, 24), status === 'draft' && 'Draft', face.byHand && 'By hand']
            .filter(Boolean)
            .join(' · ')}
        </text>
        <text x="590" y="857" text-anchor="end">
          {domains.slice(0, 3).join(' · ')}
        </text>
      </g>
    </svg>
  );
}
