import type { JSX } from 'preact';
import { Button, Empty, Tabs } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { update, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import '../styles/playtest.css';
import { BalanceView } from './balance-view.tsx';
import { CompareView } from './compare-view.tsx';
import { RatingView } from './rating-view.tsx';
import type { Playtest } from './state.ts';

export default function PlaytestPanel(): JSX.Element {
  const view = useStore((state) => state.playtest.view);
  const { value: listings } = useAnswer(() => language('decks'), []);
  return (
    <>
      <div class="toolbar views">
        <Tabs<Playtest['view']>
          label="Playtests"
          current={view}
          onChange={(next) => changePlaytest({ view: next })}
          tabs={[
            ['rating', 'Rate cards'],
            ['balance', 'Balance report'],
            ['compare', 'Compare versions'],
          ]}
        />
      </div>
      <div class="scroller playtest" key={view}>
        {view === 'rating' && <RatingView />}
        {listings && view === 'compare' && <CompareView listings={listings} />}
        {listings && listings.length > 0 && view === 'balance' && <BalanceView listings={listings} />}
        {listings?.length === 0 && view !== 'rating' && (
          <Empty title="Bots need a deck">
            <p>Build one, or paste a decklist. Bots then play hundreds of games with it, and report.</p>
            <Button look="primary" onClick={() => update({ tab: 'decks' })}>
              Build a deck
            </Button>
          </Empty>
        )}
      </div>
    </>
  );
}
