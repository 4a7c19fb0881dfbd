/** Carries a piece under the pointer. A finger scrolls instead, and plays by tapping. */

/** Pixels that a press may stray and still be a click. */
const SLACK = 6;

interface Drag {
  onLift: () => void;
  /** Given the ids of the things under the pointer, the innermost first. */
  onDrop: (things: number[]) => void;
}

const thingsAt = ({ clientX, clientY }: PointerEvent): number[] =>
  document
    .elementsFromPoint(clientX, clientY)
    .flatMap((each) =>
      each instanceof HTMLElement && each.dataset['thing'] ? Number(each.dataset['thing']) : [],
    );

export function beginDrag(press: PointerEvent, { onLift, onDrop }: Drag): void {
  const piece = press.currentTarget;
  if (press.pointerType === 'touch' || press.button !== 0 || !(piece instanceof HTMLElement)) return;
  const held = new AbortController();
  const options = { signal: held.signal };
  let isLifted = false;
  const release = (): void => {
    held.abort();
    piece.style.translate = '';
    piece.toggleAttribute('data-lifted', false);
  };
  const carry = ({ clientX, clientY }: PointerEvent): void => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!isLifted && Math.hypot(x, y) < SLACK) return;
    if (!isLifted) onLift();
    isLifted = piece.toggleAttribute('data-lifted', true);
    const zoom = piece.currentCSSZoom || 1;
    piece.style.translate = `${x / zoom}px ${y / zoom}px`;
  };
  const drop = (event: PointerEvent): void => {
    const things = thingsAt(event);
    release();
    if (isLifted) onDrop(things);
  };
  addEventListener('pointermove', carry, options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', release, options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && release(), options);
}
