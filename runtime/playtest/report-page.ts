/** The balance report as one HTML file, with no script and nothing to fetch. */
import type { Curve, DeckReport, Report, WinRate } from './report.ts';
import { costLabels, describeRate, describeRun, limitLines, percent } from './report-text.ts';

/** Markup that is already safe. Anything else that goes into `markup` is escaped. */
interface Markup {
  html: string;
}

type Content = string | number | Markup | Content[];

function write(content: Content): string {
  if (Array.isArray(content)) return content.map(write).join('');
  if (typeof content === 'object') return content.html;
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { html: parts.map((part, index) => part + write(contents[index] ?? '')).join('') };
}

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2330; --soft: #5d6678; --line: #dfe3ea; --paper: #fff; --wash: #f4f6f9;
  --mark: #44618f; --above: #b8461b; --below: #1c62b0 }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ef; --soft: #9aa3b5; --line: #323948; --paper: #14171e;
  --wash: #1d222c; --mark: #8fb0e6; --above: #f2905f; --below: #6fb3f5 } }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif; color: var(--ink);
  background: var(--paper); overflow-wrap: break-word }
h1 { margin-bottom: 0 } h2 { margin: 2.2rem 0 .3rem; font-size: 1.2rem } p { margin: .3rem 0 .8rem; color: var(--soft) }
.caveat { padding: .7rem 1rem; background: var(--wash); border-radius: 6px; color: var(--ink) }
.scroll { overflow-x: auto } table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
thead th { color: var(--soft); font-size: .85rem } tr > :first-child { padding-left: 0; text-align: left; white-space: normal; min-width: 14rem }
tbody th { font-weight: 500 } .plot { width: 25%; min-width: 9rem } .axis { display: flex; justify-content: space-between }
.plot svg { display: block; width: 100%; height: 18px; overflow: visible; color: var(--mark); background: var(--wash) }
.plot .above, td.above { color: var(--above) } .plot .below, td.below { color: var(--below) }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: 1.2rem 2rem; margin-top: 1rem }
figure { margin: 0 } figcaption { font-weight: 500 } figcaption::first-letter { text-transform: uppercase }
.bars { display: flex; gap: 2px; align-items: end; font-size: .72rem; text-align: center; color: var(--soft); overflow-x: auto }
.bars div { flex: 1 } .bars i { display: block; background: var(--mark); border-bottom: 1px solid var(--line); border-radius: 2px 2px 0 0 }
`;

const sideOf = ({ low, high }: WinRate, mark: number): string =>
  low > mark ? 'above' : high < mark ? 'below' : '';

function rateCells(rate: WinRate, mark: number): Markup {
  const point = markup`<line x1="${percent(rate.low)}" x2="${percent(rate.high)}" y1="9" y2="9" stroke="currentColor" stroke-width="2"/><circle cx="${percent(rate.value)}" cy="9" r="4" fill="currentColor"/>`;
  return markup`<td class="plot"><svg class="${sideOf(rate, mark)}" aria-hidden="true"><line x1="${percent(mark)}" x2="${percent(mark)}" y2="18" stroke="gray" stroke-dasharray="3 2"/>${rate.games > 0 ? point : ''}</svg></td><td>${describeRate(rate)}</td><td>${rate.games}</td>`;
}

function table(headings: Content[], rows: [string, Content][]): Markup {
  return markup`<div class="scroll"><table><thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(([name, cells]) => markup`<tr><th scope="row">${name}</th>${cells}</tr>\n`)}</tbody></table></div>`;
}

const AXIS = markup`<span class="axis"><span>0%</span><span>100%</span></span>`;

function bars(counts: number[], labels: Content[], most: number, height: number): Markup {
  const columns = counts.map(
    (count, index) =>
      markup`<div>${count || ''}<i style="height:${Math.round((height * count) / (most || 1))}px"></i>${labels[index] ?? ''}</div>`,
  );
  return markup`<div class="bars" style="height:${height + 40}px">${columns}</div>`;
}

function winRates({ byDeck, byBot, firstPlayer, evenRate }: Report): Markup {
  const bots =
    byBot.length > 1 ? byBot.map(({ name, winRate }) => ({ name: `The ${name} bot`, winRate })) : [];
  const rows = [...byDeck, ...bots, { name: 'The first player', winRate: firstPlayer }];
  return markup`<h2>Win rates</h2><p>A bar is a 95% interval, in orange or blue when it is clear of the even rate, ${percent(evenRate)}.</p>
${table(
  ['', AXIS, 'Win rate', 'Games'],
  rows.map(({ name, winRate }) => [name, rateCells(winRate, evenRate)]),
)}`;
}

function matchups({ byDeck, decks, evenRate }: Report): Content {
  if (decks.length <= 2) return '';
  const cell = (rate: WinRate | undefined): Markup =>
    rate ? markup`<td class="${sideOf(rate, evenRate)}">${describeRate(rate)}</td>` : markup`<td></td>`;
  return markup`<h2>Matchups</h2><p>The win rate of the row's deck in its games with the column's.</p>
${table(
  ['', ...decks],
  byDeck.map(({ name, against }) => [
    name,
    decks.map((other) => cell(against.find(({ deck }) => deck === other)?.winRate)),
  ]),
)}`;
}

const MOST_BARS = 30;

function gameLength({ length: { mean, median, games } }: Report): Markup {
  const [shortest, longest] = [games[0]?.turns ?? 0, games.at(-1)?.turns ?? 0];
  const step = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const starts = Array.from(
    { length: Math.floor((longest - shortest) / step) + 1 },
    (_, bar) => shortest + bar * step,
  );
  const counts = starts.map((start) =>
    games.reduce((sum, each) => sum + (each.turns >= start && each.turns < start + step ? each.games : 0), 0),
  );
  return markup`<h2>Game length</h2><p>Games by their number of turns, counting every player's. The mean is ${mean.toFixed(1)} and the median ${median}.</p>
${bars(counts, starts, Math.max(...counts), 110)}`;
}

function deckCards({ name, winRate, cards, unjudged, byHand }: DeckReport): Markup {
  return markup`<h2>${name}</h2><p>The dashed line is the deck's own win rate. Long games draw more cards, so compare a card with the others here.</p>
${table(
  ['Card', AXIS, 'Win rate when drawn', 'Games', 'Plays a game', 'Turns in hand'],
  cards.map((card) => [
    `${card.copies} × ${card.name}`,
    markup`${rateCells(card.winRateWhenDrawn, winRate.value)}<td>${card.playsPerGame.toFixed(2)}</td><td>${card.turnsInHand?.toFixed(1) ?? '-'}</td>`,
  ]),
)}${unjudged.map((card) => markup`<p><b>${card.name}</b> is not judged. ${card.reason}</p>`)}${byHand.length > 0 ? markup`<p>By hand, and so not judged: ${byHand.join('; ')}.</p>` : ''}`;
}

function curveCharts(curves: Curve[]): Markup {
  const most = Math.max(0, ...curves.flatMap(({ counts }) => counts));
  return markup`<div class="charts">${curves.map(
    (curve) =>
      markup`<figure><figcaption>${curve.name}</figcaption>${bars(curve.counts, costLabels(curve), most, 60)}</figure>`,
  )}</div>`;
}

function list(title: string, items: Content[]): Content {
  return items.length > 0
    ? markup`<h2>${title}</h2><ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`
    : '';
}

const FAILURES_SHOWN = 50;

export function reportPage(report: Report): string {
  const { decks, warnings, failures, unusedAbilities, curve } = report;
  const failed = failures
    .slice(0, FAILURES_SHOWN)
    .map(({ game, message, replay }) => `Game ${game}: ${message}${replay ? ` (saved as ${replay})` : ''}`);
  if (failures.length > FAILURES_SHOWN) failed.push(`and ${failures.length - FAILURES_SHOWN} more`);
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Riftscript balance report">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Balance report: ${decks.join(', ')}</title><style>${{ html: STYLE }}</style></head>
<body><main><h1>Balance report</h1><p>${[describeRun(report), ...limitLines(failures)].join(' ')}</p><p class="caveat">${report.caveat}</p>
${list('Warnings', warnings)}${list('Games that failed', failed)}
${winRates(report)}${matchups(report)}${gameLength(report)}${report.byDeck.map(deckCards)}
${list(
  'Abilities that never took effect',
  unusedAbilities.map(({ card, text }) => markup`<b>${card}</b>: ${text}`),
)}
<h2>Cost curve</h2><p>Cards by Energy cost, for each domain and each type.</p>${curveCharts(curve.byDomain)}${curveCharts(curve.byType)}
</main></body></html>
`.html;
}
