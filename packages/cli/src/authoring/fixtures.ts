import { existsSync, readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { type ContractCall, StarwakeError } from '@starwake/core';
import {
  type ChainTransport,
  messageOf,
  Modules,
  type RawCallResult,
  type RawEntryRead,
} from '@starwake/core/internal';
import {
  type Fixture,
  loadFixture,
  type ScriptedEvent,
  type ScriptedTransaction,
  SimulatedChain,
} from '@starwake/testing';

const FIXTURE_NAME = /\.(json|events\.m?[jt]s)$/;

/** The files in a folder's `fixtures`: recordings, and scripts of events. */
export function fixturesIn(folder: string): string[] {
  const fixtures = join(folder, 'fixtures');
  const names = existsSync(fixtures) ? readdirSync(fixtures).filter((name) => FIXTURE_NAME.test(name)) : [];
  return names.sort().map((name) => relative('', join(fixtures, name)));
}

/** A script's items get a ledger each, so that batches can end between any two. */
export async function chainFrom(file: string): Promise<SimulatedChain> {
  if (!/\.m?[jt]s$/.test(file)) return loadFixture(file);
  try {
    const chain = new SimulatedChain();
    const script = (await new Modules(process.cwd()).load(resolve(file))) as (
      ScriptedEvent | ScriptedTransaction
    )[];
    for (const item of script) {
      if ('contract' in item) chain.emit(item);
      else chain.closeLedger([item]);
    }
    return chain;
  } catch (cause) {
    const message = `Cannot load the fixture ${file}: ${messageOf(cause)}. Its default export must be a list of events, { contract, topics, data }, or of transactions, such as { call }.`;
    throw new StarwakeError('invalid_fixture', message, { cause });
  }
}

type Reads = Required<Pick<Fixture, 'entries' | 'calls'>>;

/** Passes chain reads on, and gives the first answer to each from then on, as the fixture will. */
export class ReadRecorder implements ChainTransport {
  /** Where reads go. Without it, all fail. */
  transport?: ChainTransport | null;
  /** The reads that never got an answer. */
  readonly failed = new Set<string>();
  private readonly entryReads = new Map<string, RawEntryRead>();
  private readonly callReads = new Map<string, [Reads['calls'][number], RawCallResult]>();

  get reads(): Reads {
    const entries = [...this.entryReads].flatMap(([key, { entry }]) => {
      if (!entry) return [];
      const { xdr, lastModifiedLedger, liveUntilLedger } = entry;
      return {
        key,
        xdr,
        lastModifiedLedgerSeq: lastModifiedLedger,
        liveUntilLedgerSeq: liveUntilLedger ?? undefined,
      };
    });
    return { entries, calls: [...this.callReads.values()].map(([call]) => call) };
  }

  async entries(keys: readonly string[]): Promise<(RawEntryRead | null)[]> {
    const unknown = keys.filter((key) => !this.entryReads.has(key));
    const answers = unknown.length > 0 ? await this.transport?.entries(unknown) : [];
    unknown.forEach((key, at) => this.keep(this.entryReads, key, answers?.[at]));
    return keys.map((key) => this.entryReads.get(key) ?? null);
  }

  async call(call: ContractCall): Promise<RawCallResult | null> {
    const args = (call.args ?? []).map((arg) => Buffer.from(arg.toXdr()).toString('base64'));
    const asked = { contract: call.contract, function: call.function, args };
    const key = JSON.stringify(asked);
    if (!this.callReads.has(key)) {
      const result = await this.transport?.call(call);
      const outcome = result && (result.ok ? { value: result.value } : { error: result.error });
      this.keep(this.callReads, key, result && outcome && [{ ...asked, ...outcome }, result]);
    }
    return this.callReads.get(key)?.[1] ?? null;
  }

  private keep<Answer>(answers: Map<string, Answer>, key: string, answer: Answer | null | undefined): void {
    if (answers.has(key)) return;
    if (!answer) return void this.failed.add(key);
    answers.set(key, answer);
    this.failed.delete(key);
  }
}
