import { ApiError, apiKey } from '../data/api.js';
import { hasPlugin } from '../data/catalog.js';
import { type Child, fill, h } from '../dom.js';
import { redraw } from '../location.js';
import { button, form } from './layout.js';

export function empty(title: string, ...advice: Child[]): HTMLElement {
  return h('div', 'state', h('strong', '', title), h('p', '', advice));
}

/** Shows a placeholder, then what `load` gives, or why it failed. */
export function later(load: () => Promise<Child>): HTMLElement {
  const slot = h('div', 'slot');
  const attempt = (): void => {
    fill(slot, h('div', { class: 'loading', role: 'status', 'aria-label': 'Loading' }));
    load().then(
      (content) => fill(slot, content),
      (error: unknown) => fill(slot, failure(error, attempt)),
    );
  };
  attempt();
  return slot;
}

/** As `later`, for what only a plugin can answer. */
export function withPlugin(plugin: string, subject: string, load: () => Promise<Child>): HTMLElement {
  const advice = ['Add ', h('code', '', `'${plugin}'`), ' to the plugins in your config, and start again.'];
  return later(async () =>
    (await hasPlugin(plugin)) ? load() : empty(`${subject} need the ${plugin} plugin`, advice),
  );
}

const titles: Readonly<Record<number, string>> = {
  0: 'No connection',
  400: 'The server refused this request',
  404: 'Not found',
  429: 'Too many requests',
};

export function failure(error: unknown, retry?: () => void): HTMLElement {
  const status = error instanceof ApiError ? error.status : -1;
  if (status === 401) dispatchEvent(new Event('key-needed'));
  const message = error instanceof Error ? error.message : String(error);
  return h(
    'div',
    { class: 'state', role: 'alert' },
    h('strong', '', titles[status] ?? 'This could not be loaded'),
    h('p', '', message),
    status !== 400 && retry && button('Try again', retry),
    status === 429 && h('a', { href: '#/key' }, 'Use an API key'),
  );
}

export function keyForm(wasRefused: boolean): HTMLElement {
  const input = h('input', {
    type: 'password',
    required: true,
    // A header can hold nothing else.
    pattern: '\\s*[!-~]+\\s*',
    placeholder: 'swk_…',
    'aria-label': 'API key',
    autocomplete: 'off',
  });
  const use = (): void => {
    apiKey.set(input.value.trim());
    if (location.hash === '#/key') location.hash = '/';
    else redraw();
  };
  const forget = (): void => {
    apiKey.forget();
    redraw();
  };
  const refusal = apiKey.get() ? 'That API key was refused' : 'This server needs an API key';
  return h(
    'div',
    'card state',
    h('h1', '', wasRefused ? refusal : 'API key'),
    h('p', '', 'Make one with ', h('code', '', 'starwake keys create <name>'), '. It stays in this tab.'),
    form(use, input, h('button', 'primary', 'Use key'), !!apiKey.get() && button('Forget key', forget)),
  );
}
