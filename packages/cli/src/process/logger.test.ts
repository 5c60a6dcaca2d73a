import { StarwakeError } from '@starwake/core';
import { expect, it } from 'vitest';
import { describeFailure } from './failure.js';
import { serializeError } from './logger.js';

it('logs an error and its causes without the secrets that they carry', () => {
  const cause = Object.assign(new Error('No answer from https://rpc.example.org/hunter2'), {
    config: { headers: { authorization: 'hunter2' } },
  });
  const error = new StarwakeError('failed', 'postgres://me:hunter2@db/x is down', { cause, ledger: 7 });
  cause.cause = error;

  const logged = serializeError(error);
  expect(logged).toMatchObject({
    code: 'failed',
    ledger: 7,
    cause: { stack: expect.stringContaining('rpc.example.org') },
  });
  expect(JSON.stringify(logged)).not.toContain('hunter2');
});

it('prints a stack for a bug, and none for an error that explains itself', () => {
  expect(describeFailure(new StarwakeError('failed', 'Do this.'))).toBe('Error: Do this.\nCode: failed\n');
  expect(describeFailure(new TypeError('at redis://:hunter2@cache'))).toMatch(
    /^TypeError: at redis:\/\/…@cache\n\s+at /,
  );
});
