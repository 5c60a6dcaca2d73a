import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const recordedFolder =
  process.env.TEST_RECORDED_DATA ?? fileURLToPath(new URL('../../shared/data', import.meta.url));
export const FIRST_LEDGER = 64_000_000;

/** An item of `getEvents`. */
export interface RpcEvent {
  id: string;
  type: string;
  ledger: number;
  ledgerClosedAt: string;
  contractId: string;
  txHash: string;
  inSuccessfulContractCall: boolean;
  topic: string[];
  value: string;
}

/** How the base64 of an account's Address begins. */
const ACCOUNT = 'AAAAEgAAAAAAAAAA';

export const closeTimeOf = (ledger: number): number => 1_790_000_000 + (ledger - FIRST_LEDGER) * 5;

export function eventId(ledger: number, place: bigint, index: string): string {
  return `${((BigInt(ledger) << 32n) | place).toString().padStart(19, '0')}-${index}`;
}

/** The recorded mainnet ledgers, over and over. Each loop has new ids and hashes, and mostly new accounts. */
export class LoopedEvents {
  private readonly recorded: RpcEvent[][] = [];
  private readonly fresh = new Map<string, string>();
  private loop = 0;

  constructor() {
    const text = gunzipSync(readFileSync(join(recordedFolder, 'mainnet-events.jsonl.gz'))).toString();
    for (const line of text.trim().split('\n')) {
      const event = JSON.parse(line) as RpcEvent;
      if (event.ledger !== this.recorded.at(-1)?.[0]?.ledger) this.recorded.push([]);
      this.recorded.at(-1)!.push(event);
    }
  }

  /** How many whole ledgers it takes to hold this many events. */
  ledgersFor(events: number): number {
    let ledgers = 0;
    for (let count = 0; count < events;) count += this.recorded[ledgers++ % this.recorded.length]!.length;
    return ledgers;
  }

  eventsOf(ledger: number): RpcEvent[] {
    const loop = Math.floor((ledger - FIRST_LEDGER) / this.recorded.length);
    if (loop !== this.loop) this.fresh.clear();
    this.loop = loop;
    const ledgerClosedAt = new Date(closeTimeOf(ledger) * 1000).toISOString().replace('.000', '');
    return this.recorded[(ledger - FIRST_LEDGER) % this.recorded.length]!.map((event) => ({
      ...event,
      ledger,
      ledgerClosedAt,
      id: eventId(ledger, BigInt(event.id.slice(0, 19)) & 0xffffffffn, event.id.slice(20)),
      txHash: this.renew(event.txHash, (bytes) => bytes.toString('hex')),
      topic: event.topic.map((topic) => this.topicOf(topic)),
    }));
  }

  /** One account in four returns in every loop. */
  private topicOf(topic: string): string {
    if (!topic.startsWith(ACCOUNT) || topic.charCodeAt(ACCOUNT.length + 1) % 4 === 0) return topic;
    return this.renew(topic, (bytes) => ACCOUNT + bytes.toString('base64'));
  }

  private renew(old: string, spell: (bytes: Buffer) => string): string {
    let renewed = this.fresh.get(old);
    if (!renewed)
      this.fresh.set(old, (renewed = spell(createHash('sha256').update(`${this.loop} ${old}`).digest())));
    return renewed;
  }
}
