import { createHash } from 'node:crypto';
import { type Database, HttpError, type Logger, StarwakeError } from '@starwake/core';
import type { Options } from '../options.js';
import { type Transaction, withIntake } from '../queue/outbox.js';
import type { Vault } from '../secrets.js';
import { setAside } from '../send/outcomes.js';
import { type Subscription, subscriptions } from '../tables.js';
import type { Registry } from './registry.js';

type Entry = Options['subscriptions'][number];

interface Services {
  readonly database: Database;
  readonly options: Options;
  readonly registry: Registry;
  readonly vault: Vault;
  readonly log: Logger;
}

/** A version 8 UUID that is the same at every start. */
function idOf({ name, url, kind, contract_id, event_name }: Entry): string {
  const identity = JSON.stringify(name ? [name, kind] : [url, kind, contract_id, event_name]);
  const hex = createHash('sha256').update(identity).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

async function apply(
  { registry, vault }: Services,
  transaction: Transaction,
  entry: Entry,
  stored: Subscription | undefined,
): Promise<void> {
  const id = idOf(entry);
  const { url, kind, contract_id = null, event_name = null, starting_seq, secret } = entry;
  const settings = { url, kind, contract_id, event_name, starting_seq };
  if (stored) {
    const isSameStart = stored.wants_history && stored.starting_seq === starting_seq;
    await registry.change(transaction, stored, {
      ...settings,
      starting_seq: isSameStart ? undefined : starting_seq,
      active: stored.configured ? undefined : true,
    });
  } else await registry.create(transaction, settings, secret, id);
  await transaction(subscriptions.name)
    .where({ id })
    .update({ configured: true, wants_history: starting_seq !== undefined, ...vault.seal(id, secret) });
}

/** Brings the stored subscriptions in line with the config, and encrypts secrets that are still plain. */
export async function applyConfig(services: Services): Promise<void> {
  const { database, options, registry, vault, log } = services;
  await withIntake(database, async (transaction) => {
    const stored = new Map((await registry.list(transaction)).map((row) => [row.id, row]));
    for (const { id, secret, encrypted_secret } of options.encryptionKey ? stored.values() : []) {
      if (encrypted_secret === null)
        await transaction(subscriptions.name).where({ id }).update(vault.seal(id, secret));
    }

    const listed = new Set<string>();
    for (const [index, entry] of options.subscriptions.entries()) {
      const refuse = (reason: string): StarwakeError =>
        new StarwakeError('invalid_config', `Webhook subscription ${index + 1} of the config: ${reason}.`);
      if (listed.has(idOf(entry))) throw refuse('it repeats an earlier one; give each a name of its own');
      listed.add(idOf(entry));
      await apply(services, transaction, entry, stored.get(idOf(entry))).catch((error: unknown) => {
        throw error instanceof HttpError ? refuse(error.message) : error;
      });
    }

    for (const subscription of stored.values()) {
      const { id, configured } = subscription;
      if (!configured || listed.has(id)) continue;
      // Not deleted: starting once with the wrong config must not cost a queue.
      await registry.change(transaction, subscription, { active: false });
      await transaction(subscriptions.name).where({ id }).update({ configured: false });
      log.warn(
        { subscription: id, unsent: await setAside(transaction, id) },
        'A webhook is no longer in the config, so it is paused. To send what is unsent, list it again and redrive it.',
      );
    }
  });
}
