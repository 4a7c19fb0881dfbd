/** Offsets into a text: `start` is included and `end` is not. */
export interface Span {
  start: number;
  end: number;
}
