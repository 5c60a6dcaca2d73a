import { type Child, h } from '../dom.js';
import { changed, type Visit } from '../location.js';

export function heading(title: string, ...details: Child[]): HTMLElement {
  return h('header', 'heading', h('h1', '', title), details.length > 0 && h('div', 'details', details));
}

export function card(title: Child, body: Child, ...actions: Child[]): HTMLElement {
  return h('section', 'card', h('header', '', h('h2', '', title), h('div', 'actions', actions)), body);
}

export function badge(text: string, tone = ''): HTMLElement {
  return h('span', `badge ${tone}`, text);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return h('button', { type: 'button', onclick }, label);
}

export function form(onSubmit: () => void, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return h('form', { class: 'toolbar', onsubmit }, children);
}

export function facts(entries: readonly (readonly [string, Child])[]): HTMLElement {
  return h(
    'dl',
    'facts',
    entries.map(([name, value]) => !!value && [h('dt', '', name), h('dd', '', value)]),
  );
}

export function copyable(text: string): HTMLElement {
  const copy = button('Copy', () => {
    void navigator.clipboard.writeText(text).then(() => (copy.textContent = 'Copied'));
  });
  return h('span', 'copyable', h('code', '', text), isSecureContext && copy);
}

/** Links of which one is current, such as tabs. */
export function choices(
  kind: 'tabs' | 'segments',
  label: string,
  items: readonly (readonly [text: string, href: string, isCurrent: boolean])[],
): HTMLElement {
  const links = items.map(([text, href, isCurrent]) =>
    h('a', { href, id: `${kind}-${text}`, 'aria-current': isCurrent && 'true' }, text),
  );
  return h('nav', { class: kind, 'aria-label': label }, links);
}

export function pager(visit: Visit, next: string | null | undefined): Child {
  const links = [
    !!visit.query.after && h('a', { class: 'button', href: changed(visit, {}) }, 'First page'),
    !!next && h('a', { class: 'button', id: 'next', href: changed(visit, { after: next }) }, 'Next page'),
  ];
  return links.some(Boolean) && h('footer', 'pager', links);
}

export function grid(heads: readonly Child[], rows: readonly (readonly Child[])[]): HTMLElement {
  const head = heads.map((cell) => (cell instanceof HTMLTableCellElement ? cell : h('th', '', cell)));
  const body = rows.map((cells) =>
    h(
      'tr',
      'row',
      cells.map((cell) => (cell instanceof HTMLTableCellElement ? cell : h('td', '', cell))),
    ),
  );
  const table = h('table', '', h('thead', '', h('tr', '', head)), h('tbody', '', body));
  return h('div', { class: 'scroll', tabindex: 0 }, table);
}
