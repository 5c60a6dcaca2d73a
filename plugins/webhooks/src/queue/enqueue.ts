import { type Database, type Json, type Notification, type SinkBatch, toJsonText } from '@starwake/core';
import { state, type Subscription, subscriptions } from '../tables.js';
import {
  addDeliveries,
  isListening,
  type NewDelivery,
  type Transaction,
  wantsEvent,
  withIntake,
} from './outbox.js';

type Content = Omit<NewDelivery, 'subscription_id'>;

const SPEC_VERSIONS = 'contract_spec_versions';

function isUpgrade({ plugin, name }: Notification): boolean {
  return plugin === 'specs' && name === 'upgrade';
}

/** Starts with the plugin's name, so that no plugin can speak for another. */
function typeOf({ plugin, name }: Notification): string {
  return name.startsWith(`${plugin}.`) ? name : `${plugin}.${name}`;
}

function wantsNotification({ kind, contract_id, event_name }: Subscription, message: Notification): boolean {
  return (
    kind === (isUpgrade(message) ? 'upgrade' : 'notification') &&
    (contract_id === null || contract_id === message.contractId) &&
    (event_name === null || event_name === message.name || event_name === typeOf(message))
  );
}

async function contentOf(transaction: Transaction, message: Notification): Promise<Content> {
  const { id: notification_id, contractId: contract_id, ledger } = message;
  if (!isUpgrade(message)) {
    const type = typeOf(message);
    const payload = toJsonText({ type, contract_id, ledger, data: message.payload });
    return { notification_id, type, payload };
  }
  const type = 'contract.upgraded';
  const details = message.payload as Readonly<Record<string, Json>>;
  const version = (await transaction.schema.hasTable(SPEC_VERSIONS))
    ? await transaction(SPEC_VERSIONS)
        .where({ contract_id, version: details.version ?? null })
        .first<{ id: number } | undefined>('id')
    : undefined;
  const payload = toJsonText({ type, contract_id, ...details });
  return { notification_id, upgrade_id: version?.id, type, payload };
}

/** Turns a batch of the log into deliveries. The host repeats a batch until this has committed. */
export async function enqueue(database: Database, { events, notifications }: SinkBatch): Promise<void> {
  await withIntake(database, async (transaction) => {
    const messages: { message: Notification; content: Content }[] = [];
    for (const message of notifications)
      messages.push({ message, content: await contentOf(transaction, message) });

    for await (const subscription of database.table(subscriptions, transaction).scan()) {
      if (!isListening(subscription)) continue;
      await addDeliveries(database, transaction, subscription, [
        ...events.filter((event) => wantsEvent(subscription, event)).map(({ event_id }) => ({ event_id })),
        ...messages.flatMap(({ message, content }) =>
          wantsNotification(subscription, message) ? content : [],
        ),
      ]);
    }

    const last_seq = events.at(-1)?.seq;
    const last_upgrade_id = messages.flatMap(({ content }) => content.upgrade_id ?? []).at(-1);
    await transaction(state.name).update({ id: 1, last_seq, last_upgrade_id });
  });
}
