/** Shows a card in full beside whatever stands for it: under the pointer, at the keyboard's focus, or on a long press. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Face } from '../engine/faces.ts';
import { CardFace } from './card-face.tsx';

/** Milliseconds. */
const REST = 200;
const LONG_PRESS = 400;
/** Pixels between the card and its anchor, and between it and the window's edge. */
const GAP = 8;

const within = (value: number, most: number): number => Math.max(GAP, Math.min(value, most - GAP));

/** Beside the anchor where there is room, and otherwise above or below it. */
function placeBeside(anchor: DOMRect, { width, height }: DOMRect): { left: number; top: number } {
  const beside = [anchor.right + GAP, anchor.left - GAP - width].find(
    (left) => left >= GAP && left + width <= innerWidth - GAP,
  );
  if (beside !== undefined)
    return { left: beside, top: within(anchor.top + (anchor.height - height) / 2, innerHeight - height) };
  const top = anchor.top > innerHeight - anchor.bottom ? anchor.top - GAP - height : anchor.bottom + GAP;
  return { left: (innerWidth - width) / 2, top: within(top, innerHeight - height) };
}

/** Over the anchor and clear of the area around it, where there is room. */
function placeAbove(anchor: DOMRect, area: DOMRect, popup: DOMRect): { left: number; top: number } {
  const top = area.top - GAP - popup.height;
  return top < GAP
    ? placeBeside(anchor, popup)
    : { left: within(anchor.left, innerWidth - popup.width), top };
}

interface PopupProps {
  face: Face;
  notes: string[];
  anchor: Element;
  above: string | undefined;
  onClose: () => void;
}

function Popup({ face, notes, anchor, above, onClose }: PopupProps): JSX.Element {
  const popup = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!popup.current) return;
    // The top layer is outside every pane that clips.
    popup.current.togglePopover(true);
    const [from, size] = [anchor.getBoundingClientRect(), popup.current.getBoundingClientRect()];
    const area = above && anchor.closest(above)?.getBoundingClientRect();
    const { left, top } = area ? placeAbove(from, area, size) : placeBeside(from, size);
    Object.assign(popup.current.style, { left: `${left}px`, top: `${top}px` });
  });
  useLayoutEffect(() => {
    const open = new AbortController();
    const options = { capture: true, signal: open.signal };
    addEventListener('pointerdown', onClose, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && onClose(), options);
    return () => open.abort();
  }, []);
  return (
    <div ref={popup} class="card-preview" popover="manual" role="tooltip">
      <CardFace face={face} />
      {notes.length > 0 && <p>{notes.join(' · ')}</p>}
    </div>
  );
}

interface CardPreviewProps {
  /** Without one, nothing is shown. */
  face: Face | undefined;
  /** What is true of this copy and is not printed on it. */
  notes?: string[];
  /** Selects an area around it that the card should not cover. */
  above?: string;
  /** One element, which is laid out as if it stood alone. A long press does not click it. */
  children: ComponentChildren;
}

export function CardPreview({ face, notes = [], above, children }: CardPreviewProps): JSX.Element {
  const wrapper = useRef<HTMLSpanElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const press = useRef<'none' | 'begun' | 'long'>('none');
  const [shown, setShown] = useState(false);
  const forget = (): void => clearTimeout(timer.current);
  const hide = (): void => {
    forget();
    setShown(false);
  };
  const showAfter = (delay: number): void => {
    forget();
    timer.current = setTimeout(() => {
      if (press.current === 'begun') press.current = 'long';
      setShown(true);
    }, delay);
  };
  useLayoutEffect(() => hide, [face?.name]);
  const anchor = wrapper.current?.firstElementChild;
  return (
    <span
      ref={wrapper}
      class="previewed"
      onPointerEnter={({ pointerType, buttons }) => pointerType !== 'touch' && !buttons && showAfter(REST)}
      onPointerLeave={({ pointerType }) => (pointerType === 'touch' ? forget() : hide())}
      onPointerDown={({ pointerType }) => {
        press.current = face && pointerType === 'touch' ? 'begun' : 'none';
        if (press.current === 'begun') showAfter(LONG_PRESS);
        else forget();
      }}
      onKeyDown={() => (press.current = 'none')}
      onContextMenu={(event) => press.current !== 'none' && event.preventDefault()}
      onClickCapture={(event) => {
        if (press.current === 'long') event.stopPropagation();
        else hide();
        press.current = 'none';
      }}
      onFocusIn={({ target }) =>
        target instanceof Element && target.matches(':focus-visible') && showAfter(0)
      }
      onFocusOut={hide}
    >
      {children}
      {shown && face && anchor && (
        <Popup face={face} notes={notes} anchor={anchor} above={above} onClose={hide} />
      )}
    </span>
  );
}
