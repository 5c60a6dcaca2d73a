import { startDemoNetwork } from '@starwake/testing';
import { testDatabase, testHarness } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';

it('goes on from an earlier run hours later, also when whole ledgers and their hashes are read', async () => {
  const database = await testDatabase('sqlite');
  let resumeAt;
  for (const time of ['2026-03-01T00:12:00Z', '2026-03-01T02:07:00Z']) {
    const network = await startDemoNetwork({ resumeAt, now: () => Date.parse(time) });
    onTestFinished(() => network.close());
    const harness = await testHarness('sqlite', {
      database,
      source: { rpc: network.url },
      startLedger: network.startLedger,
      plugins: ['state'],
    });
    await harness.sync({ to: (resumeAt ?? network.startLedger) + 310 });
    const { log, heldEntries } = await harness.status();
    expect(heldEntries[0]?.to).toBe(log?.cursor);
    resumeAt = log?.cursor;
    await harness.close();
  }
});
