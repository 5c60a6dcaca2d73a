import { isIP } from 'node:net';
import { describe, expect, it } from 'vitest';
import { guardedLookup, isPublicAddress, refusalOf } from './target-guard.js';

// These ask only for verdicts: nothing here opens a socket.
describe('the target guard', () => {
  it.each([
    ...['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.9.9.9', '169.254.1.1', '172.31.255.255', '192.168.0.1'],
    ...['198.18.0.1', '203.0.113.1', '224.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fd00::1'],
    ...['ff02::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '2001:db8::1', 'nonsense'],
    ...['192.0.0.8', '192.88.99.1', '198.19.255.255', '240.0.0.1', '2001:1ff::1', '3fff::1', '::10.0.0.1'],
  ])('refuses %s', (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(['11.0.0.0', '100.128.0.0', '172.32.0.0', '223.255.255.255', '2600::1'])('allows %s', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );

  it.each([
    'localhost',
    'App.LOCALHOST.',
    '2130706433',
    '0x7f.1',
    '[::ffff:127.0.0.1]',
    'a.example@10.0.0.1',
  ])('sees through the host %s', (host) =>
    expect(refusalOf(new URL(`http://${host}/`))).toContain('allowPrivateTargets'),
  );

  it('judges a name by all of its addresses, afresh at each lookup', async () => {
    const answers = [['11.0.0.1'], ['11.0.0.1', '10.0.0.1'], ['::1'], []];
    const stub = async () => answers.shift()!.map((address) => ({ address, family: isIP(address) }));
    const lookup = guardedLookup(stub, false);
    const verdict = () =>
      new Promise((resolve) =>
        lookup('receiver.test', {}, (error, found) => resolve(error?.message ?? found)),
      );
    expect(refusalOf(new URL('https://receiver.test/'))).toBeUndefined();
    expect(await verdict()).toBe('11.0.0.1');
    expect(await verdict()).toContain('private');
    expect(await verdict()).toContain('private');
    expect(await verdict()).toContain('no address');
  });
});
