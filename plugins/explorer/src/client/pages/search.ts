import { get } from '../data/api.js';
import { catalog, hasPlugin } from '../data/catalog.js';
import type { Page } from '../data/shapes.js';
import { loadTokens, type Token } from '../data/tokens.js';
import { type Child, h } from '../dom.js';
import { href, type Visit } from '../location.js';
import { badge, card, heading } from '../parts/layout.js';
import { empty, later } from '../parts/states.js';
import { idLink } from '../parts/values.js';
import { tableCards } from './tables.js';

async function tokensCalled(text: string, signal: AbortSignal): Promise<readonly Token[]> {
  if (!text || !(await hasPlugin('sep41'))) return [];
  const symbols = [text, text.toUpperCase(), ...(/^xlm$/i.test(text) ? ['native'] : [])];
  const query = { 'symbol.in': symbols.join(), order: '-verified,first_seen_ledger' };
  const { data } = await get<Page<Token>>('/tables/tokens', query, signal);
  await loadTokens(data.map(({ contract_id }) => contract_id));
  return data;
}

/** For text that is not an id. Ids lead straight to their pages. */
export function searchPage({ query: { q = '' }, signal }: Visit): Child {
  const body = later(async () => {
    const tables = (await catalog()).filter(({ name }) => name.includes(q.toLowerCase()));
    const tokens = (await tokensCalled(q, signal)).map(({ contract_id, asset, name }) =>
      h(
        'li',
        '',
        idLink(contract_id),
        h('bdi', 'faint', name),
        asset ? badge('Stellar asset', 'good') : badge('unverified', 'warn'),
      ),
    );
    const advice = 'An address has 56 characters, a transaction hash 64, and an event id 30.';
    return h(
      'div',
      'stack',
      tokens.length > 0 && card('Tokens', h('ul', 'lines', tokens)),
      tables.length > 0 && tableCards(tables),
      tokens.length + tables.length === 0 && h('div', 'card', empty('No id, token or table matches', advice)),
    );
  });
  const events = h('a', { href: href('/events', { name: q }) }, 'Look for events of this name');
  return [heading('Search', h('code', '', q), events), body];
}
