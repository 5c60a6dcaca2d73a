import { pollHealth } from './data/health.js';
import { fill, h } from './dom.js';
import { abridge } from './format.js';
import { currentVisit } from './location.js';
import { keyForm } from './parts/states.js';
import { pageFor } from './routes.js';
import { markSection, searchBox, topBar } from './top-bar.js';

const main = h('main', { class: 'stack', tabindex: -1 });
let leaving = new AbortController();

function show(): void {
  leaving.abort();
  leaving = new AbortController();
  const visit = currentVisit(leaving.signal);
  const names = visit.path.split('/').filter(Boolean);
  document.title = [
    ...names
      .slice(0, 2)
      .reverse()
      .map((name) => abridge(name, 20)),
    'Starwake',
  ].join(' · ');
  markSection(visit.path);
  fill(main, pageFor(visit));
}

/** Keeps the focus on the control that was used, if the new view has it too. */
function navigate(): void {
  const used = main.contains(document.activeElement) ? document.activeElement?.id : undefined;
  show();
  scrollTo(0, 0);
  (document.getElementById(used ?? '') ?? main).focus({ preventScroll: true });
}

function moveFocus(step: number): void {
  const targets = [...main.querySelectorAll<HTMLElement>('.row')].flatMap((row) =>
    row.matches('a, summary') ? row : (row.querySelector<HTMLElement>('a[href]') ?? []),
  );
  const current = document.activeElement?.closest('.row');
  targets[targets.findIndex((target) => current?.contains(target)) + step]?.focus();
}

function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (event.key === 'Escape') main.focus({ preventScroll: true });
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === '/') searchBox.focus();
  else if (event.key === 'j' || event.key === 'k') moveFocus(event.key === 'j' ? 1 : -1);
  else return;
  event.preventDefault();
}

const key = (name: string): HTMLElement => h('kbd', '', name);
fill(
  document.body,
  h('button', { class: 'skip', onclick: () => main.focus() }, 'Skip to the content'),
  topBar(),
  main,
  h(
    'footer',
    'bottom',
    h('span', 'keys', key('/'), ' search ', key('j'), key('k'), ' move through rows'),
    h('span', '', 'Times are in UTC'),
    h('a', { href: '#/key' }, 'API key'),
  ),
);
addEventListener('hashchange', navigate);
addEventListener('keydown', onKey);
addEventListener('key-needed', () => {
  leaving.abort();
  fill(main, keyForm(true));
});
pollHealth();
show();
