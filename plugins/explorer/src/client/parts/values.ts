import { isRecord, type Json } from '../data/shapes.js';
import { symbolOf, tokenOf } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { abridge, formatAmount, formatCount, usableDecimals } from '../format.js';
import { pathOf } from '../identifiers.js';
import { href } from '../location.js';

/** An event can be far larger than a line, so a summary shows only so much. */
const SUMMARY = { items: 8, depth: 3, characters: 60 };

/** A link to an id's page. A token also shows its symbol, which alone would prove nothing. */
export function idLink(id: string): Child {
  const path = pathOf(id);
  if (!path) return h('bdi', '', id);
  const symbol = symbolOf(id);
  const text = path.startsWith('/events')
    ? abridge(id.replace(/^0+/, '').replace(/-0*(?=\d)/, '-'), 4, 9)
    : abridge(id);
  return h('a', { class: 'id', href: href(path), title: id }, !!symbol && h('bdi', 'symbol', symbol), text);
}

export function ledgerLink(ledger: number): Child {
  const target = href('/events', { from_ledger: ledger, to_ledger: ledger });
  return h('a', { class: 'number', href: target }, formatCount(ledger));
}

/** With no usable decimals it stays in the token's smallest unit, and says so. */
export function amount(units: string, tokenId?: unknown): HTMLElement {
  const decimals = usableDecimals(tokenOf(tokenId)?.decimals);
  const unit = decimals === undefined ? tokenId !== undefined && 'units' : symbolOf(tokenId);
  const [whole, fraction] = formatAmount(units, decimals).split('.');
  return h(
    'span',
    { class: 'amount', title: `${units} of the smallest unit` },
    whole,
    !!fraction && h('span', /^-?0$/.test(whole ?? '') ? '' : 'fraction', `.${fraction}`),
    !!unit && [' ', h('bdi', 'unit', unit)],
  );
}

function scalar(value: string | number | boolean | null, limit: number): Child {
  if (typeof value !== 'string') return h('span', 'literal', String(value));
  // A hash in a value may be of anything, so only addresses are links.
  if (/^[A-Z]/.test(value) && pathOf(value)) return idLink(value);
  const text = value.length > limit ? abridge(value, limit - 12, 6) : value;
  return h('bdi', /^-?\d+$/.test(value) ? 'literal' : 'text', text || '""');
}

export function pair(name: string, value: Child): Child {
  return h('span', 'pair', h('bdi', 'key', abridge(name, SUMMARY.characters, 0)), ' ', value);
}

/** A value on one line. */
export function summary(value: Json, depth = 0): Child {
  if (value === null || typeof value !== 'object') return scalar(value, SUMMARY.characters);
  const entries = Object.entries(value);
  const shown = depth < SUMMARY.depth ? entries.slice(0, SUMMARY.items) : [];
  const items = shown.map(([key, item]) =>
    isRecord(value) ? pair(key, summary(item, depth + 1)) : summary(item, depth + 1),
  );
  if (shown.length < entries.length) items.push('…');
  const [open, close] = isRecord(value) ? ['{', '}'] : ['[', ']'];
  return h(
    'span',
    'group',
    open,
    items.map((item, index) => [index > 0 && ', ', item]),
    close,
  );
}

/** The whole of a value. Deep levels are drawn only when they are opened. */
export function tree(value: Json, depth = 0): Child {
  if (value === null || typeof value !== 'object') return scalar(value, Infinity);
  const entries = Object.entries(value);
  if (entries.length === 0) return summary(value);
  const branches = (): HTMLElement =>
    h(
      'dl',
      'tree',
      entries.map(([key, item]) => [h('dt', '', h('bdi', '', key)), h('dd', '', tree(item, depth + 1))]),
    );
  if (depth < 2) return branches();
  const details = h('details', '', h('summary', '', summary(value)));
  details.addEventListener('toggle', () => details.append(branches()), { once: true });
  return details;
}
