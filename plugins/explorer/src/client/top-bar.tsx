import type { TargetedSubmitEvent } from 'preact';
import { keyRefusal, ownUrl } from './data/api.js';
import { viewsOn } from './data/catalog.js';
import { frozen, parked, report } from './data/freshness.js';
import { navigate, visit } from './location.js';
import type { Child } from './parts/layout.js';
import { href } from './paths.js';

const THEME_ITEM = 'starwake-theme';
const { dataset } = document.documentElement;
dataset.theme = localStorage.getItem(THEME_ITEM) ?? 'system';

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const current = dataset.theme === 'system' ? system : dataset.theme;
  const next = current === 'dark' ? 'light' : 'dark';
  dataset.theme = next === system ? 'system' : next;
  localStorage.setItem(THEME_ITEM, dataset.theme);
}

function search(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const input = event.currentTarget.elements[0] as HTMLInputElement;
  // It would otherwise go into the browser's history and the server's log.
  if (/\bS[A-Z2-7]{55}\b/i.test(input.value)) {
    input.setCustomValidity(
      'This is a secret key, so it was not sent. Search for its address, which starts with G.',
    );
    input.reportValidity();
    return;
  }
  navigate(href('/search', { q: input.value.trim() }));
  input.value = '';
}

function NetworkLight(): Child {
  const network = report.value?.network;
  const [text, tone] = keyRefusal.value
    ? ['no access', 'bad']
    : frozen.value
      ? ['frozen', 'bad']
      : [network ?? 'starting', network && parked.value.length === 0 ? 'good' : 'warn'];
  return (
    <a class={`pulse ${tone}`} href="#/">
      {text}
    </a>
  );
}

export function TopBar(): Child {
  const own = (title: string): { title: string; slug: string } => ({ title, slug: title.toLowerCase() });
  const sections = [
    { title: 'Overview', slug: '' },
    ...['Events', 'Contracts', 'Tables'].map(own),
    ...viewsOn('menu'),
    own('API'),
  ];
  const current = visit.value.path.split('/')[1];
  return (
    <header class="top">
      <a class="brand" href="#/">
        <img src={ownUrl('assets/logo.svg')} alt="" width={26} height={26} />
        Starwake
      </a>
      <nav aria-label="Sections">
        {sections.map(({ title, slug }) => (
          <a key={slug} href={`#/${slug}`} aria-current={slug === current ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <form class="search" role="search" onSubmit={search}>
        <input
          type="search"
          placeholder="Address, transaction, token, id…"
          aria-label="Search"
          aria-keyshortcuts="/"
          spellcheck={false}
          required
          onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        />
        <kbd>/</kbd>
      </form>
      <NetworkLight />
      <button class="icon" aria-label="Switch between light and dark" onClick={switchTheme}>
        <svg viewBox="0 0 16 16">
          <circle cx={8} cy={8} r={6.5} />
          <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" />
        </svg>
      </button>
    </header>
  );
}
