import { takingTurns, type Watch } from '../base/waiting.js';
import type { Changeset } from './changeset.js';
import { planDeliveries } from './deliveries.js';
import type { Delivery } from './position.js';

/** Runs a plugin's handlers over the input, into the changeset. It throws an error that names the plugin. */
export async function handle(changeset: Changeset, stop: AbortSignal): Promise<void> {
  const { input, build } = changeset;
  if (
    build.projection.hasDurableTables &&
    input.events.length +
      input.changes.length +
      input.transactions.length +
      build.plugin.rowSubscriptions.length >
      0
  )
    await changeset.applied.load(changeset.range);
  let isAtLedger = false;
  const run = async (watch: Watch): Promise<void> => {
    changeset.onActivity = watch.pulse;
    const deliveries = await planDeliveries(changeset, watch);
    isAtLedger = true;
    await deliverAll(changeset, deliveries, watch);
    isAtLedger = false;
    changeset.moveTo({ ledger: changeset.range.to, stage: 'beforeWrite' });
    const { beforeWrite } = changeset.build.plugin.hooks;
    if (!input.isPoll && beforeWrite.isUsed()) await beforeWrite.promise(changeset.range, changeset.context);
  };
  try {
    await changeset.build.plugin.call('handlers', stop, run, () => (isAtLedger ? changeset : {}));
  } finally {
    changeset.revoke();
  }
}

async function deliverAll(
  changeset: Changeset,
  deliveries: readonly Delivery[],
  watch: Watch,
): Promise<void> {
  const { ledgerEnd } = changeset.build.plugin.hooks;
  // Handlers that never wait would otherwise keep requests and timers from running.
  const endOfTurn = takingTurns();
  changeset.deliveries = deliveries;
  for (const [position, delivery] of deliveries.entries()) {
    const { ledger, closedAt } = delivery;
    changeset.assertOpen();
    changeset.moveTo(delivery);
    changeset.delivered = position;
    const result = delivery.deliver();
    if (result !== undefined) await result;
    watch.pulse();

    const next = deliveries[position + 1];
    if (closedAt && ledgerEnd.isUsed() && (next?.ledger !== ledger || !next.closedAt)) {
      changeset.moveTo({ ledger, stage: 'ledgerEnd' });
      await ledgerEnd.promise({ ledger, closedAt }, changeset.context);
    }
    const turn = endOfTurn();
    if (turn) await turn;
  }
}
