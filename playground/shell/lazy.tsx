import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Callout } from './controls.tsx';
import { tell } from './store.ts';

type Panel = () => JSX.Element;

const NOT_LOADED = 'This part of the playground did not load. Reload the page.';

/** A panel that is downloaded when it is first shown. */
export function lazy(load: () => Promise<{ default: Panel }>): Panel {
  let Loaded: Panel | undefined;
  return () => {
    const [, setLoaded] = useState(false);
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      load().then(
        (module) => {
          Loaded = module.default;
          setLoaded(true);
        },
        () => setFailed(true),
      );
    }, []);
    if (failed) return <Callout tone="problem">{NOT_LOADED}</Callout>;
    return Loaded ? <Loaded /> : <p class="waiting">Loading…</p>;
  };
}

/** A dialog that is downloaded when it is first opened. */
export function lazyDialog<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: (props: Props) => JSX.Element }>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const [module, setModule] = useState<Awaited<ReturnType<typeof load>>>();
    useLayoutEffect(() => {
      load().then(setModule, () => {
        tell(NOT_LOADED, 'problem');
        props.onClose();
      });
    }, []);
    return module ? <module.default {...props} /> : null;
  };
}
