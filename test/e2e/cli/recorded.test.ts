import { describeRecorded } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { cliOutput } from '../../support/cli.js';
import { expectExactThroughCursor, runs, setUp } from './recorded.js';

describeRecorded('starwake sync over the recorded mainnet ledgers', () => {
  it.each(runs)(
    'stores exactly the expected events and transfers, on $dialect from the $source',
    async (run) => {
      const { database, sync } = await setUp(run);
      expect(await cliOutput(sync)).toMatch(/^Indexed 12,960 events in .* ledger 63093001\.\n$/);
      expect(await expectExactThroughCursor(database)).toEqual({ events: 12_960, transfers: 7344 });
    },
  );
});
