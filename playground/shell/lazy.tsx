import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Callout } from './controls.tsx';

type Panel = () => JSX.Element;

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
    if (failed)
      return <Callout tone="problem">This part of the playground did not load. Reload the page.</Callout>;
    return Loaded ? <Loaded /> : <p class="waiting">Loading…</p>;
  };
}
