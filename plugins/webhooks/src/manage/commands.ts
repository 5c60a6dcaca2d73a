import { type Command, HttpError, StarwakeError, toJsonText } from '@starwake/core';
import type { Options } from '../options.js';
import { Vault } from '../secrets.js';
import { historyOf } from './history.js';
import { Registry } from './registry.js';
import { viewOf } from './view.js';

const list: Command<Options> = {
  usage: 'webhooks list',
  description: 'List the webhook subscriptions, one JSON object a line',
  async run({ database, options, print }) {
    for (const subscription of await new Registry(database, options, new Vault(undefined)).list()) {
      const { summary } = await historyOf(database, subscription.id, { limit: 1 });
      print(toJsonText({ ...viewOf(subscription), summary }));
    }
  },
};

const redrive: Command<Options> = {
  usage: 'webhooks redrive <id>',
  description: 'Re-enable a subscription if it was auto-disabled, and queue its failed deliveries again',
  async run({ args, database, options, print }) {
    const registry = new Registry(database, options, new Vault(undefined));
    const { id, auto_disabled_at } = await registry.get(args.id?.trim() ?? '').catch((error: unknown) => {
      if (!(error instanceof HttpError)) throw error;
      throw new StarwakeError('invalid_argument', 'No webhook has that id. See "starwake webhooks list".');
    });
    if (auto_disabled_at) await registry.reenable(id);
    print(`Deliveries queued again: ${await registry.redrive(id)}.`);
  },
};

/** What a set-up with no admin key needs in order to recover. */
export const commands: readonly Command<Options>[] = [list, redrive];
