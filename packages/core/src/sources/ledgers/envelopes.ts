import { createHash } from 'node:crypto';
import { HASH_BYTES } from './key-set.js';

/** What an envelope says of whom its transaction concerns. Numbers are positions in the ledger's bytes. */
export interface Envelope {
  start: number;
  end: number;
  /** The keys of its sources and its payer. */
  readonly accounts: number[];
  runsHost: boolean;
  callee?: number;
  /** The contracts and the code in its footprint. */
  readonly instances: number[];
  readonly codes: number[];
}

const [CONTRACT_DATA, CONTRACT_CODE] = [6, 7];
const CONTRACT_ADDRESS = 1;
const INVOKE_CONTRACT = 0;
export const INSTANCE_KEY = 20;

/** What goes between the network's id and a transaction in its hash. Version 0 is hashed as if it were version 1. */
export const HashTag = {
  v0: Buffer.of(0, 0, 0, 2, 0, 0, 0, 0),
  v1: Buffer.of(0, 0, 0, 2),
  feeBump: Buffer.of(0, 0, 0, 5),
} as const;

function blank(): Envelope {
  return { start: 0, end: 0, accounts: [], runsHost: false, instances: [], codes: [] };
}

/** One ledger's envelopes by hash, since its transaction set is not in the order of applying. */
export class Envelopes {
  private readonly byHash = new Map<string, Envelope>();
  private current = blank();
  private signed: readonly [tag: Buffer, start: number, end: number] = [HashTag.v1, 0, 0];

  constructor(
    private readonly bytes: Buffer,
    private readonly networkId: Buffer,
  ) {}

  /** Every form of an account ends with its key. An operation's may be absent. */
  readAccount(start: number, end: number): void {
    if (end - start >= HASH_BYTES) this.current.accounts.push(end - HASH_BYTES);
  }

  readHostFunction(start: number): void {
    const { bytes, current } = this;
    current.runsHost = true;
    if (bytes.readInt32BE(start) === INVOKE_CONTRACT && bytes.readInt32BE(start + 4) === CONTRACT_ADDRESS)
      current.callee = start + 8;
  }

  readFootprintKey(start: number): void {
    const { bytes, current } = this;
    const type = bytes.readInt32BE(start);
    if (type === CONTRACT_CODE) current.codes.push(start + 4);
    const isOfContract = type === CONTRACT_DATA && bytes.readInt32BE(start + 4) === CONTRACT_ADDRESS;
    if (isOfContract && bytes.readInt32BE(start + 8 + HASH_BYTES) === INSTANCE_KEY)
      current.instances.push(start + 8);
  }

  /** A fee bump ends after its inner transaction, and so replaces it here. */
  readSigned(tag: Buffer, start: number, end: number): void {
    this.signed = [tag, start, end];
  }

  endEnvelope(start: number, end: number): void {
    const [tag, from, to] = this.signed;
    const hash = createHash('sha256')
      .update(this.networkId)
      .update(tag)
      .update(this.bytes.subarray(from, to));
    this.byHash.set(hash.digest('hex'), Object.assign(this.current, { start, end }));
    this.current = blank();
  }

  get(hash: string): Envelope {
    const envelope = this.byHash.get(hash);
    if (!envelope) throw new Error(`its transaction ${hash} has no envelope on this network`);
    return envelope;
  }
}
