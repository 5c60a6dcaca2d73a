import type { RawTransaction } from '../../stellar/source.js';
import { type Envelope, type Envelopes, INSTANCE_KEY } from './envelopes.js';
import { type InputFilter, SCV_ADDRESS } from './input-filter.js';
import type { CodeEvidence } from './job.js';
import { HASH_BYTES } from './key-set.js';
import type { Walker } from './walker.js';

type Span = readonly [start: number, end: number];

const [SUCCESS, FAILED, FEE_BUMP_INNER_SUCCESS, FEE_BUMP_INNER_FAILED] = [0, -1, 1, -13];
const OPERATION_APPLIED = 0;
const DIAGNOSTIC = 2;
const [REMOVED, STATE_BEFORE, RESTORED] = [2, 3, 4];
const [ACCOUNT, CONTRACT_DATA] = [0, 6];
const CONTRACT_ADDRESS = 1;
const [WASM, ASSET] = [0, 1];
/** The XDR of an account's `ScAddress`, up to its key. */
const ACCOUNT_HEAD = '0000000000000000';
/** Whose fee bumps were refunded without saying so in their result. */
const FIRST_SOROBAN_PROTOCOL = 20;

function symbol(name: string): Buffer {
  return Buffer.concat([Buffer.of(0, 0, 0, 15, 0, 0, 0, name.length), Buffer.from(name)]);
}

const [FN_CALL, FN_RETURN] = [symbol('fn_call'), symbol('fn_return')];
/** From the first topic of a `fn_call` to the contract in the second. */
const CALLEE_OFFSET = 24;

/** The transaction whose meta is being walked. Numbers are positions in the ledger's bytes. */
class Applied {
  result: Span = [0, 0];
  returnValue?: Span;
  hasDiagnostics = false;
  readonly trace: Span[] = [];
  /** Contracts that were called, emitted or wrote. */
  readonly active: number[] = [];
  readonly topicAddresses: Span[] = [];
  eventCount = 0;
  refund = 0n;
  evidence?: CodeEvidence;

  constructor(
    readonly hash: string,
    readonly envelope: Envelope,
  ) {}
}

/** Joins one ledger's envelopes with their results and meta, and keeps those that are wanted. */
export class TransactionCollector {
  protocol = 0;
  readonly transactions: RawTransaction[] = [];
  readonly evidence: CodeEvidence[] = [];
  private index = 0;
  private applied!: Applied;

  constructor(
    private readonly bytes: Buffer,
    private readonly walker: Walker,
    readonly envelopes: Envelopes,
    private readonly filter: InputFilter | undefined,
    private readonly wasm: readonly string[],
    /** Is told of the contracts that may be running that code. */
    private readonly eventFilter: InputFilter,
  ) {}

  begin(hashStart: number): void {
    const hash = this.hexAt(hashStart);
    const envelope = this.envelopes.get(hash);
    this.index++;
    this.applied = new Applied(hash, envelope);
    if (envelope.callee) this.applied.active.push(envelope.callee);

    const footprint = this.wasm.length > 0 ? this.distinct(envelope.codes) : [];
    if (!footprint.some((code) => this.wasm.includes(code))) return;
    this.applied.evidence = { txHash: hash, footprint, active: [], instances: [] };
    for (const contract of this.distinct(envelope.instances)) this.eventFilter.admitted.add(contract);
  }

  readResult(start: number, end: number): void {
    this.applied.result = [start, end];
  }

  readReturnValue(start: number, end: number): void {
    if (end > start) this.applied.returnValue = [start, end];
  }

  /** The events of a failed transaction's operations do not count. Those of its fee do. */
  readEvent(start: number, isOfOperation: boolean): void {
    const { bytes, applied } = this;
    if (isOfOperation && !this.isSuccessful) return;
    const { contract, type, topics } = this.layoutOf(start);
    if (type === DIAGNOSTIC) return;
    applied.eventCount++;
    if (contract) applied.active.push(contract);
    let position = topics;
    for (let left = bytes.readUInt32BE(topics - 4); left > 0; left--) {
      const topic = position;
      position = this.walker.ScVal(topic);
      if (bytes.readInt32BE(topic) === SCV_ADDRESS) applied.topicAddresses.push([topic + 4, position]);
    }
  }

  /** A contract can publish a topic of the same name, but not an event of this type. */
  readDiagnostic(start: number, end: number): void {
    const { bytes, applied } = this;
    const { type, topics } = this.layoutOf(start + 4);
    if (type !== DIAGNOSTIC) return;
    applied.hasDiagnostics = true;
    const begins = (name: Buffer): boolean => name.equals(bytes.subarray(topics, topics + name.length));
    if (begins(FN_CALL)) applied.active.push(topics + CALLEE_OFFSET);
    else if (!begins(FN_RETURN)) return;
    applied.trace.push([start, end]);
  }

  readChange(start: number): void {
    const { bytes } = this;
    const evidence = (this.applied as Applied | undefined)?.evidence;
    const kind = bytes.readInt32BE(start);
    if (!evidence || kind === REMOVED || bytes.readInt32BE(start + 8) !== CONTRACT_DATA) return;
    if (bytes.readInt32BE(start + 16) !== CONTRACT_ADDRESS) return;
    const [contract, key] = [start + 20, start + 20 + HASH_BYTES];
    const isInstance = bytes.readInt32BE(key) === INSTANCE_KEY;
    // The host writes the nonces of whoever authorizes, under a key of another type.
    const isNonce = bytes.readInt32BE(key) === INSTANCE_KEY + 1;
    if (kind !== STATE_BEFORE && kind !== RESTORED && !isNonce) this.applied.active.push(contract);
    const executable = isInstance ? bytes.readInt32BE(key + 12) : undefined;
    if (executable !== WASM && executable !== ASSET) return;
    const [contractId, code] = [this.hexAt(contract), executable === WASM ? this.hexAt(key + 16) : null];
    const seen = evidence.instances.find((instance) => instance.contractId === contractId);
    if (seen) seen.after = code;
    else evidence.instances.push({ contractId, before: code, after: code });
  }

  /** What the payer gains after the operations is the refund. */
  readChangeAfter(start: number): void {
    const { bytes } = this;
    const kind = bytes.readInt32BE(start);
    if (this.protocol !== FIRST_SOROBAN_PROTOCOL || !this.isFeeBump) return;
    if (kind === REMOVED || bytes.readInt32BE(start + 8) !== ACCOUNT) return;
    const balance = bytes.readBigInt64BE(start + 16 + HASH_BYTES);
    this.applied.refund += kind === STATE_BEFORE ? -balance : balance;
  }

  end(ledger: number, closedAt: string): void {
    const { bytes, applied } = this;
    const { envelope, evidence, result, returnValue, topicAddresses } = applied;
    const contracts = [...applied.active, ...(envelope.runsHost ? envelope.instances : [])];
    if (evidence) this.evidence.push(Object.assign(evidence, { active: this.distinct(applied.active) }));
    else if (!this.isWanted(contracts)) return;

    const base64 = ([start, end]: Span): string => bytes.toString('base64', start, end);
    this.transactions.push({
      ledger,
      closedAt,
      index: this.index,
      hash: applied.hash,
      envelope: base64([envelope.start, envelope.end]),
      result: base64(result),
      feeCharged: String(bytes.readBigInt64BE(result[0]) - applied.refund),
      returnValue: returnValue && this.isSuccessful ? base64(returnValue) : null,
      trace: envelope.runsHost && !applied.hasDiagnostics && this.hasRun ? null : applied.trace.map(base64),
      eventCount: applied.eventCount,
      contracts: this.distinct(contracts),
      addresses: [
        ...new Set([
          ...envelope.accounts.map((key) => ACCOUNT_HEAD + this.hexAt(key)),
          ...topicAddresses.map(([start, end]) => bytes.toString('hex', start, end)),
        ]),
      ],
    });
  }

  private isWanted(contracts: readonly number[]): boolean {
    const { bytes, filter, applied } = this;
    return (
      filter !== undefined &&
      (filter.takesAll ||
        contracts.some((contract) => filter.takesContract(bytes, contract)) ||
        applied.envelope.accounts.some((key) => filter.addresses.has(bytes, key)) ||
        applied.topicAddresses.some(([, end]) => filter.addresses.has(bytes, end - HASH_BYTES)))
    );
  }

  /** It follows the fee. */
  private get resultCode(): number {
    return this.bytes.readInt32BE(this.applied.result[0] + 8);
  }

  private get isSuccessful(): boolean {
    return this.resultCode === SUCCESS || this.resultCode === FEE_BUMP_INNER_SUCCESS;
  }

  private get isFeeBump(): boolean {
    return this.resultCode === FEE_BUMP_INNER_SUCCESS || this.resultCode === FEE_BUMP_INNER_FAILED;
  }

  /** False if it failed before its first operation began, as for a bad signature. No source has a trace of that. */
  private get hasRun(): boolean {
    const { bytes } = this;
    // A fee bump's result goes on with the inner hash, fee and code. A count of operations follows the code.
    const code = this.applied.result[0] + 8 + (this.isFeeBump ? 4 + HASH_BYTES + 8 : 0);
    if (bytes.readInt32BE(code) !== FAILED) return this.isSuccessful;
    return bytes.readInt32BE(code + 8) === OPERATION_APPLIED;
  }

  /** A `ContractEvent` is an extension, an optional contract, a type, a body tag and a count of topics. */
  private layoutOf(start: number): { contract?: number; type: number; topics: number } {
    const hasContract = this.bytes.readInt32BE(start + 4) === 1;
    const type = start + 8 + (hasContract ? HASH_BYTES : 0);
    return {
      contract: hasContract ? start + 8 : undefined,
      type: this.bytes.readInt32BE(type),
      topics: type + 12,
    };
  }

  private hexAt(start: number): string {
    return this.bytes.toString('hex', start, start + HASH_BYTES);
  }

  private distinct(hashes: readonly number[]): string[] {
    return [...new Set(hashes.map((start) => this.hexAt(start)))];
  }
}
