/** Our own symbols, on a 24 by 24 grid. Each domain has a shape as well as a colour. */
export interface Glyph {
  name: string;
  colour: string;
  path: string;
}

export const GLYPHS: Record<string, Glyph> = {
  R: {
    name: 'Fury',
    colour: '#cf3a32',
    path: 'M12 3.5c.6 4 5.5 6 5.5 10.5a5.5 5.5 0 01-11 0c0-2 1-3.5 2.3-4.6.2 1.5.8 2.3 1.6 2.6C10 9 10.5 6 12 3.5z',
  },
  G: {
    name: 'Calm',
    colour: '#23884f',
    path: 'M18.5 5.5c.4 8-3.5 12.5-10.5 12l5.5-7-7 5.5C5.5 9 11 5.2 18.5 5.5z',
  },
  B: {
    name: 'Mind',
    colour: '#2670cf',
    path: 'M3.5 12Q12 1.5 20.5 12 12 22.5 3.5 12zM12 9.2a2.8 2.8 0 100 5.6 2.8 2.8 0 000-5.6z',
  },
  O: { name: 'Body', colour: '#cb6414', path: 'M4.5 17L10 6l3.3 6.2L15 9.5l4.5 7.5z' },
  P: { name: 'Chaos', colour: '#8748c9', path: 'M14.5 3.5L6.5 13.5h4.5l-1.5 7 8-10H13z' },
  Y: { name: 'Order', colour: '#a67f06', path: 'M5.5 16.5l-.8-9 4.1 3.5L12 5.5l3.2 5.5 4.1-3.5-.8 9z' },
  A: {
    name: 'Power of any domain',
    colour: '#b93a86',
    path: 'M12 3.5l2.3 6.2 6.2 2.3-6.2 2.3-2.3 6.2-2.3-6.2L3.5 12l6.2-2.3z',
  },
  C: {
    name: "Power of the card's domain",
    colour: '#227f8a',
    path: 'M12 4.5l7.5 7.5-7.5 7.5L4.5 12zM12 9l-3 3 3 3 3-3z',
  },
  M: { name: 'Might', colour: '#4b5068', path: 'M12 4.5l6 2.2v5c0 3.8-2.4 6.4-6 8-3.6-1.6-6-4.2-6-8v-5z' },
  E: {
    name: 'Exhaust',
    colour: '#4b5068',
    path: 'M5.5 17.5v-4a5.5 5.5 0 015.5-5.5h2.5V5l6 4.5-6 4.5v-3H11a2.5 2.5 0 00-2.5 2.5v4z',
  },
};

export const NEUTRAL = '#69708a';

export const letterOf = (domain: string): string =>
  Object.keys(GLYPHS).find((letter) => GLYPHS[letter]?.name === domain) ?? (domain === 'any' ? 'A' : 'C');

export const colourOf = (domain: string | undefined): string =>
  (domain && GLYPHS[letterOf(domain)]?.colour) ?? NEUTRAL;

/** The glyph in white, as a CSS image. */
export const maskOf = ({ path }: Glyph): string =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#fff" fill-rule="evenodd" d="${path}"/></svg>`)}")`;

/** What is inside a symbol's brackets, if the text is one. */
export const symbolIn = (text: string): string | undefined => /^\[(\d{1,3}|[RGBOPYACMEX])\]$/.exec(text)?.[1];
