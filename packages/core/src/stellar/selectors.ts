import { perObject } from '../base/collections.js';
import { shortHash } from '../base/hash.js';
import { baseAddressOf } from './addresses.js';
import type { LedgerRange } from './ranges.js';

/** The contracts to index: these, or the whole network. */
export type Scope = 'all' | readonly string[];

export interface Selectors {
  readonly contracts?: Scope;
  /** Accounts or contracts in an event's topics or an entry's key, and those that send or pay for a transaction. */
  readonly addresses?: readonly string[];
  /** Hashes of code, in hex. A contract is selected while it runs one of them. */
  readonly wasm?: readonly string[];
}

/** What an input is about. */
export interface Subject {
  readonly ledger: number;
  readonly contracts: readonly string[];
  readonly addresses: readonly string[];
  /** The code that its contracts ran, as far as that was asked for. */
  readonly wasm: readonly string[];
}

/** A selection for reports. Addresses are only counted, since they can be many, and can be private. */
export interface SelectionSummary {
  readonly contracts: Scope;
  readonly addresses?: number;
  readonly wasm?: readonly string[];
}

/** Ledgers that the log holds, or lacks. */
export type ContractRange = LedgerRange & SelectionSummary;

// The key of a contract is its address. The other kinds of key begin with a mark.
export const ALL_KEY = '*';
export const ADDRESS_MARK = '@';
const WASM_MARK = '#';
/** Stands for many addresses at once, so that their number does not show in the cost of a batch. */
export const SET_MARK = '=';

export type AddressSets = ReadonlyMap<string, ReadonlySet<string>>;

const LONGEST_LIST = 20;
const NAMED_IN_FULL = 3;

function marked(keys: readonly string[], mark: string): string[] {
  return keys.filter((key) => key.startsWith(mark)).map((key) => key.slice(1));
}

/** Which inputs are wanted, or held. It never changes, so what is worked out from one can be kept. */
export class Selection {
  static readonly all = new Selection([ALL_KEY]);
  static readonly none = new Selection([]);

  /** Sorted. They are stored. */
  readonly keys: readonly string[];
  readonly sets: AddressSets;
  readonly isAll: boolean;
  readonly contracts: Scope;
  readonly wasm: readonly string[];
  readonly hasAddresses: boolean;
  private readonly members: ReadonlySet<string>;
  private everyAddress?: ReadonlySet<string>;

  /** `sets` has the addresses of each key that stands for a set. */
  constructor(keys: readonly string[], sets: AddressSets = new Map()) {
    this.isAll = keys.includes(ALL_KEY);
    this.members = new Set(this.isAll ? [ALL_KEY] : keys);
    this.keys = [...this.members].sort();
    const setKeys = this.keys.filter((key) => key.startsWith(SET_MARK));
    this.sets = new Map(setKeys.map((key) => [key, sets.get(key) as ReadonlySet<string>]));
    this.contracts = this.isAll ? 'all' : this.keys.filter((key) => key.startsWith('C'));
    this.wasm = marked(this.keys, WASM_MARK);
    this.hasAddresses = setKeys.length > 0 || this.keys.some((key) => key.startsWith(ADDRESS_MARK));
  }

  static of({ contracts = [], addresses = [], wasm = [] }: Selectors): Selection {
    if (contracts === 'all') return Selection.all;
    const { keys, sets } = selectAddresses(addresses);
    return new Selection(
      [...contracts, ...keys, ...wasm.map((hash) => WASM_MARK + hash.toLowerCase())],
      sets,
    );
  }

  static union(selections: readonly Selection[]): Selection {
    const parts = [...new Set(selections)].filter(({ isEmpty }) => !isEmpty);
    if (parts.length < 2) return parts[0] ?? Selection.none;
    return new Selection(
      parts.flatMap(({ keys }) => keys),
      new Map(parts.flatMap(({ sets }) => [...sets])),
    );
  }

  get isEmpty(): boolean {
    return this.keys.length === 0;
  }

  /** Whether an input's contract alone decides. */
  get isByContract(): boolean {
    return !this.hasAddresses && this.wasm.length === 0;
  }

  get addresses(): ReadonlySet<string> {
    if (this.everyAddress) return this.everyAddress;
    const [singles, sets] = [marked(this.keys, ADDRESS_MARK), [...this.sets.values()]];
    const onlySet = singles.length === 0 && sets.length === 1 ? sets[0] : undefined;
    return (this.everyAddress = onlySet ?? new Set([...singles, ...sets.flatMap((set) => [...set])]));
  }

  /** As the core's tables keep it. */
  get stored(): Scope {
    return this.isAll ? 'all' : this.keys;
  }

  get summary(): SelectionSummary {
    return {
      contracts: this.contracts,
      ...(this.hasAddresses && { addresses: this.addresses.size }),
      ...(this.wasm.length > 0 && { wasm: this.wasm }),
    };
  }

  takes(subject: Subject): boolean {
    return (
      this.isAll ||
      subject.contracts.some((contract) => this.members.has(contract)) ||
      (this.hasAddresses && subject.addresses.some((address) => this.addresses.has(address))) ||
      (this.wasm.length > 0 && subject.wasm.some((hash) => this.members.has(WASM_MARK + hash)))
    );
  }

  /** By keys alone, so a set of addresses stays even if the other has all of them in another form. */
  without(other: Selection): Selection {
    if (other.isAll || other === this) return Selection.none;
    const rest = this.keys.filter((key) => !other.members.has(key));
    return rest.length === this.keys.length ? this : new Selection(rest, this.sets);
  }

  includes(other: Selection): boolean {
    return other.without(this).isEmpty;
  }
}

const selectAddresses = perObject((given: readonly string[]): Selection => {
  const addresses = new Set(given.map(baseAddressOf));
  if (addresses.size <= LONGEST_LIST) return new Selection([...addresses].map((one) => ADDRESS_MARK + one));
  const key = SET_MARK + shortHash([...addresses].sort().join());
  return new Selection([key], new Map([[key, addresses]]));
});

/** The keys of single selectors that would take an input. */
export function keysOf({ contracts, addresses }: Subject): string[] {
  return [...contracts, ...addresses.map((address) => ADDRESS_MARK + address)];
}

export function describeSelection({ contracts, addresses, wasm = [] }: SelectionSummary): string {
  if (contracts === 'all') return 'all contracts';
  const rest = contracts.length - NAMED_IN_FULL;
  const parts = [
    contracts.slice(0, NAMED_IN_FULL).join(', ') + (rest > 0 ? ` and ${rest} more` : ''),
    addresses && `${addresses} ${addresses === 1 ? 'address' : 'addresses'}`,
    wasm.length > 0 && `the code ${wasm.join(', ')}`,
  ];
  return parts.filter(Boolean).join('; ') || 'nothing yet';
}
