import { onHealth } from './data/health.js';
import { fill, h, svg } from './dom.js';
import { searchTarget } from './identifiers.js';
import { form } from './parts/layout.js';

const SECTIONS = ['Overview', 'Events', 'Contracts', 'Tables', 'Markets', 'API'];
const THEME_ITEM = 'starwake-theme';

const links = SECTIONS.map((name, index) =>
  h('a', { href: `#/${index > 0 ? name.toLowerCase() : ''}` }, name),
);

export const searchBox = h('input', {
  type: 'search',
  placeholder: 'Contract, account, transaction, event…',
  'aria-label': 'Search',
  'aria-keyshortcuts': '/',
  spellcheck: 'false',
  required: true,
});

export function markSection(path: string): void {
  for (const link of links) link.ariaCurrent = link.hash === `#/${path.split('/')[1]}` ? 'page' : null;
}

function themeButton(): HTMLElement {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem(THEME_ITEM) ?? 'system';
  const onclick = (): void => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const current = dataset.theme === 'system' ? system : dataset.theme;
    const next = current === 'dark' ? 'light' : 'dark';
    dataset.theme = next === system ? 'system' : next;
    localStorage.setItem(THEME_ITEM, dataset.theme);
  };
  const icon = svg(
    'svg',
    { viewBox: '0 0 16 16' },
    svg('circle', { cx: 8, cy: 8, r: 6.5 }),
    svg('path', { d: 'M8 1.5a6.5 6.5 0 0 1 0 13z' }),
  );
  return h('button', { class: 'icon', 'aria-label': 'Switch between light and dark', onclick }, icon);
}

function networkLight(): HTMLElement {
  const light = h('a', { class: 'pulse', href: '#/' });
  onHealth((report) => {
    const status = report instanceof Error ? 'unknown' : report.status;
    light.className = `pulse ${{ ok: 'good', degraded: 'warn', starting: 'warn', unknown: 'bad' }[status]}`;
    light.title = `Status: ${status}`;
    fill(light, report instanceof Error ? 'no status' : (report.network ?? 'starting'));
  });
  return light;
}

export function topBar(): HTMLElement {
  const search = form(() => {
    location.hash = searchTarget(searchBox.value);
    searchBox.value = '';
  }, [searchBox, h('kbd', '', '/')]);
  search.className = search.role = 'search';
  const logo = h('img', { src: new URL('logo.svg', import.meta.url).href, alt: '', width: 26, height: 26 });
  return h(
    'header',
    'top',
    h('a', { class: 'brand', href: '#/' }, logo, 'Starwake'),
    h('nav', { 'aria-label': 'Sections' }, links),
    search,
    networkLight(),
    themeButton(),
  );
}
