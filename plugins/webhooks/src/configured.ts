import { createHash } from 'node:crypto';
import { type Database, HttpError, type Logger, StarwakeError } from '@starwake/core';
import type { Options } from './options.js';
import { failPending, type Transaction, withOutboxLock } from './outbox.js';
import type { SecretCipher } from './secrets.js';
import type { SubscriptionStore } from './subscriptions.js';
import { type Subscription, subscriptions } from './tables.js';

type Entry = Options['subscriptions'][number];

interface Services {
  readonly database: Database;
  readonly options: Options;
  readonly store: SubscriptionStore;
  readonly cipher: SecretCipher;
  readonly log: Logger;
}

/** A version 8 UUID. The routes make those of version 4. */
function uuidOf(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

function isFromConfig({ id }: Subscription): boolean {
  return id[14] === '8';
}

function idOf({ name, url, kind, contract_id, event_name }: Entry): string {
  return uuidOf(JSON.stringify(name ? [name, kind] : [url, kind, contract_id, event_name]));
}

/** Finds the stored subscription that each entry continues, by the surest signs first. */
function pair(
  entries: readonly Entry[],
  stored: readonly Subscription[],
  cipher: SecretCipher,
): Map<Entry, Subscription> {
  type Sign = (entry: Entry, row: Subscription) => boolean;
  const sameFilters: Sign = ({ contract_id = null, event_name = null }, row) =>
    contract_id === row.contract_id && event_name === row.event_name;
  const mayBeEdit: Sign = (entry, row) => !entry.name || !row.name;
  const signs: Sign[] = [
    (entry, row) => !!entry.name && (row.name ? row.name === entry.name : row.id === idOf(entry)),
    (entry, row) => entry.url === row.url && sameFilters(entry, row),
    (entry, row) => mayBeEdit(entry, row) && sameFilters(entry, row) && entry.secret === cipher.decrypt(row),
    (entry, row) => mayBeEdit(entry, row) && entry.url === row.url,
  ];
  const free = new Set(stored.filter(isFromConfig));
  const pairs = new Map<Entry, Subscription>();
  for (const sign of signs) {
    for (const entry of entries.filter((each) => !pairs.has(each))) {
      const found = [...free].find((row) => row.kind === entry.kind && sign(entry, row));
      if (!found) continue;
      free.delete(found);
      pairs.set(entry, found);
    }
  }
  return pairs;
}

function hasSameStart({ starting_seq }: Entry, stored: Subscription | undefined): boolean {
  return stored?.wants_history === true && stored.starting_seq === starting_seq;
}

async function apply(
  { store, cipher }: Services,
  transaction: Transaction,
  entry: Entry,
  id: string,
  stored: Subscription | undefined,
): Promise<void> {
  const { name, url, kind, contract_id = null, event_name = null, starting_seq, secret } = entry;
  const settings = { url, kind, contract_id, event_name, starting_seq };
  if (stored) {
    // Whatever kept its deliveries from arriving may now be put right.
    const isMended = !stored.configured || stored.url !== url || cipher.decrypt(stored) !== secret;
    await store.change(transaction, stored, {
      ...settings,
      starting_seq: hasSameStart(entry, stored) ? undefined : starting_seq,
      active: isMended || undefined,
    });
    if (isMended) {
      await store.requeue(transaction, { subscription_id: id, status: 'failed' });
      await store.requeue(transaction, { subscription_id: id, status: 'pending', attempts: { gt: 0 } });
    }
  } else await store.create(transaction, settings, secret, id);
  await transaction(subscriptions.name)
    .where({ id })
    .update({
      ...{ name: name || null, configured: true, wants_history: starting_seq !== undefined },
      ...cipher.encrypt(id, secret),
    });
}

/** Disabled rather than paused or deleted, so that what it misses is recorded for its return. */
async function setAside({ log }: Services, transaction: Transaction, id: string): Promise<void> {
  await transaction(subscriptions.name).where({ id }).update({
    configured: false,
    active: false,
    auto_disabled_at: new Date(),
    auto_disabled_reason: 'No longer in the config',
  });
  log.warn(
    { subscription: id, unsent: await failPending(transaction, id) },
    `A webhook is no longer in the config. What it misses is sent once it is listed again. To be rid of it, run "starwake webhooks delete ${id}".`,
  );
}

/** Brings the stored subscriptions in line with the config, and stores every secret under the present key. */
export async function applyConfig(services: Services): Promise<void> {
  const { database, options, store, cipher } = services;
  const refusal = (index: number, reason: string): StarwakeError =>
    new StarwakeError('invalid_config', `Webhook subscription ${index + 1} of the config: ${reason}.`);
  const blaming =
    (index: number) =>
    (error: unknown): never => {
      throw error instanceof HttpError ? refusal(index, error.message) : error;
    };

  const known = pair(options.subscriptions, await store.list(), cipher);
  for (const [index, entry] of options.subscriptions.entries())
    if (!hasSameStart(entry, known.get(entry)))
      await store.checkReplay(entry.starting_seq).catch(blaming(index));

  await withOutboxLock(database, async (transaction) => {
    const stored = await store.list(transaction);
    for (const row of options.encryptionKey || options.previousEncryptionKey ? stored : []) {
      const secret = cipher.decrypt(row);
      if (secret !== undefined && !cipher.isCurrent(row))
        await transaction(subscriptions.name).where({ id: row.id }).update(cipher.encrypt(row.id, secret));
    }

    const pairs = pair(options.subscriptions, stored, cipher);
    const listed = new Set<string>();
    for (const [index, entry] of options.subscriptions.entries()) {
      let id = idOf(entry);
      if (listed.has(id)) throw refusal(index, 'it repeats an earlier one; give each a name of its own');
      listed.add(id);
      // An edited subscription keeps the id that its first settings gave it.
      while (stored.some((row) => row.id === id)) id = uuidOf(id);
      const before = pairs.get(entry);
      await apply(services, transaction, entry, before?.id ?? id, before).catch(blaming(index));
    }

    const kept = new Set(pairs.values());
    for (const row of stored)
      if (row.configured && !kept.has(row)) await setAside(services, transaction, row.id);
  });
}
