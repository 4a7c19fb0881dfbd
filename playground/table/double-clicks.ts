/** The second click of a double click lands on a question that nobody has read. It ends no turn, and follows no end of one. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** Milliseconds. Not every browser counts taps as it counts clicks. */
const DOUBLE_TAP = 350;

interface Guard {
  /** For the element around everything that answers. */
  listeners: Pick<
    JSX.IntrinsicElements['div'],
    'onPointerDownCapture' | 'onClickCapture' | 'onKeyDownCapture'
  >;
  /** Whether the click under way may give an answer. */
  allows: (endsTurn: boolean) => boolean;
}

export function useDoubleClickGuard(): Guard {
  const { current: seen } = useRef({ isRepeat: false, endedTurn: false, tapped: -Infinity });
  return {
    listeners: {
      onPointerDownCapture: ({ pointerType, timeStamp }) => {
        seen.isRepeat = pointerType === 'touch' && timeStamp - seen.tapped < DOUBLE_TAP;
        seen.tapped = timeStamp;
      },
      onClickCapture: ({ detail }) => void (seen.isRepeat ||= detail > 1),
      onKeyDownCapture: ({ repeat }) => void (seen.isRepeat = repeat),
    },
    allows(endsTurn) {
      if (seen.isRepeat && (endsTurn || seen.endedTurn)) return false;
      seen.endedTurn = endsTurn;
      return true;
    },
  };
}
