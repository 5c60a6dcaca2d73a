import { expect, it } from 'vitest';
import { searchTarget } from './identifiers.js';

const [contract, account, hash] = [`C${'A2'.repeat(27)}B`, `G${'B3'.repeat(27)}C`, 'ab12'.repeat(16)];
const event = '0270982294297120768-0000000001';

it.each([
  [` "${contract.toLowerCase()}"\n`, `/contracts/${contract}`],
  [`https://example.org/public/account/${account}?tab=1`, `/accounts/${account}`],
  [`0x${hash.toUpperCase()}`, `/transactions/${hash}`],
  [event, `/events/${event}`],
  ['63,092,982', '/events?from_ledger=63092982&to_ledger=63092982'],
  ['a&b ', '/search?q=a%26b'],
  [contract.slice(0, 55), `/search?q=${contract.slice(0, 55)}`],
])('takes a search for %j to its page', (typed, target) => {
  expect(searchTarget(typed)).toBe(target);
});
