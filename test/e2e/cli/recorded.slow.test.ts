import { fileURLToPath } from 'node:url';
import { describeRecorded } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cliOutput, runCli } from '../../support/cli.js';
import { expectExactThroughCursor, FIRST_LEDGER, runs, setUp } from './recorded.js';

const saboteur = fileURLToPath(new URL('fixtures/saboteur.ts', import.meta.url));

describeRecorded('starwake sync over the recorded mainnet ledgers', () => {
  it.each(runs)(
    'stores the same when killed at seeded random moments and restarted, on $dialect from the $source',
    async (run) => {
      const { database, sync } = await setUp(run);
      const draws = fc.sample(fc.noBias(fc.nat(299)), {
        seed: run.dialect.length * 100 + run.source.length,
        numRuns: 8,
      });
      const args = [...sync, '--plugin', saboteur];
      const env = { PAGE_SIZE: '700' };

      for (const [round, moment] of ['afterCommit', 'event', 'beforeCommit', 'milliseconds'].entries()) {
        const to = FIRST_LEDGER + round * 4 + 1 + (draws.pop()! % 3);
        const KILL_AT = `${moment}:${1 + draws.pop()!}`;
        const { code, stderr } = await runCli([...args, '--to', to], { env: { ...env, KILL_AT } });
        // A timer may lose the race with the end of the run.
        expect(moment === 'milliseconds' ? [null, 0] : [null], `${KILL_AT}\n${stderr}`).toContain(code);
        expect((await expectExactThroughCursor(database)).events).toBeGreaterThan(0);
      }

      await cliOutput(args, { env });
      expect(await expectExactThroughCursor(database)).toEqual({ events: 12_960, transfers: 7344 });
    },
  );
});
