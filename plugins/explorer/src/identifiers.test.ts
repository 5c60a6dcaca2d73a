import { account, contract } from '@starwake/testing';
import { expect, it } from 'vitest';
import { identify } from './identifiers.js';

const [token, alice, hash] = [contract('token'), account('alice'), 'cb12'.repeat(16)];

it.each([
  [` "${token.toLowerCase()}"\n`, { kind: 'address', id: token }],
  [`https://example.org/public/account/${alice}?tab=1`, { kind: 'address', id: alice }],
  [`https://example.org/asset/yXLM-${alice}-1`, { kind: 'asset', code: 'yXLM', issuer: alice }],
  [`0x${hash.toUpperCase()}`, { kind: 'hash', id: hash }],
  ['#63,092,982', { kind: 'number', digits: '63092982' }],
  ['a&b ', { kind: 'text' }],
])('reads %j', (typed, found) => {
  expect(identify(typed)).toEqual(found);
});

it.each([
  [token.slice(0, 55), 'has 56 characters, and this one has 55'],
  [`${alice.slice(0, 9)}0${alice.slice(10)}`, 'character 10 is "0"'],
  [`USDC:${alice.slice(0, 54)}AA`, 'The issuer is invalid. This address has a typo'],
  [hash.slice(1), 'has 64 digits, and this has 63'],
  ['0270982294297120768-1', '10 more digits'],
  ['CAS3…OWMA', 'shortened'],
])('says what is wrong with %s', (typed, problem) => {
  expect(identify(typed)).toEqual({ kind: 'mistake', problem: expect.stringContaining(problem) });
});
