import type { ErrorContext } from '../base/errors.js';
import { takingTurns, type Watch } from '../base/waiting.js';
import { BatchGrowth } from './batch-growth.js';
import type { Changeset, Input } from './changeset.js';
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
  const { beforeWrite } = build.plugin.hooks;
  try {
    await handleSteps(changeset, stop);
    changeset.moveTo({ ledger: changeset.range.to, stage: 'beforeWrite' });
    if (!input.isPoll && beforeWrite.isUsed())
      await callHandlers(changeset, stop, () => beforeWrite.promise(changeset.range, changeset.context));
  } finally {
    changeset.revoke();
  }
}

/** The log is read outside the plugin's calls, so that a slow or failed read is not held against it. */
async function handleSteps(changeset: Changeset, stop: AbortSignal): Promise<void> {
  const { stepAfter } = changeset.input;
  const growth = new BatchGrowth(changeset);
  for (let { input } = changeset; ;) {
    const hasRoom = stepAfter && growth.hasRoomAfter(input);
    const handled = handleStep(changeset, input, stop);
    const reading = hasRoom ? stepAfter(changeset.range.to, handled) : undefined;
    await handled.finally(() => reading);
    const next = await reading;
    if (!next) return;
    changeset.extend(next);
    input = next.input;
  }
}

function handleStep(changeset: Changeset, input: Input, stop: AbortSignal): Promise<void> {
  let isAtLedger = false;
  const run = async (watch: Watch): Promise<void> => {
    const deliveries = await planDeliveries(changeset, input, watch);
    isAtLedger = true;
    await deliverAll(changeset, deliveries, watch);
  };
  return callHandlers(changeset, stop, run, () => (isAtLedger ? changeset : {}));
}

/** Runs the plugin's code under a watchdog, which the changeset's reads keep at bay. */
function callHandlers(
  changeset: Changeset,
  stop: AbortSignal,
  work: (watch: Watch) => Promise<void>,
  where?: () => ErrorContext,
): Promise<void> {
  const run = (watch: Watch): Promise<void> => {
    changeset.onActivity = watch.pulse;
    return work(watch);
  };
  return changeset.build.plugin.call('handlers', stop, run, where);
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
