// Importing this file teaches the SDK the XDR of protocol 30. Whatever the SDK already has is left alone.

import { enumType, field, struct, uint32, uint64, union, unionCase, type XdrType } from '@stellar/js-xdr';
import { Address, xdr } from '@stellar/stellar-sdk';
import { encodeMuxedContract, MUXED_CONTRACT_TAG } from '../base/validation/muxed-contract.js';

type Wire = Record<string, unknown>;

/** The SDK's declarations hide these parts of a union. */
interface UnionClass {
  new (): object;
  readonly schema: XdrType<unknown> & {
    readonly name: string;
    readonly switchKey: string;
    readonly switchOn: { readonly name: string; readonly nameByValue: ReadonlyMap<number, string> };
    readonly cases: readonly { readonly name: string; readonly discriminant: number }[];
  };
  fromXdrObject(wire: Wire): object;
}

interface Arm {
  readonly tag: number;
  readonly name: string;
  readonly field: string;
  readonly schema: XdrType<unknown>;
}

const LONGEST_TYPE_NAME = 1024;

/** False if the union has the arm already. A value of an added arm holds its fields as plain data. */
function addArm(type: unknown, arm: Arm): boolean {
  const Union = type as UnionClass;
  const { schema } = Union;
  if (schema.cases.some(({ discriminant }) => discriminant === arm.tag)) return false;

  const { switchKey } = schema;
  const cases = [...schema.cases, unionCase(arm.name, arm.tag, field(arm.field, arm.schema))];
  const tags = Object.fromEntries(cases.map(({ name, discriminant }) => [name, discriminant]));
  const switchOn = enumType(schema.switchOn.name, tags);
  const wider = union(schema.name, { switchOn, cases, switchKey } as never) as XdrType<unknown>;
  // Other schemas hold this very object, so it is changed in place.
  Object.assign(schema, {
    cases,
    switchOn,
    _read: wider._read.bind(wider),
    _write: wider._write.bind(wider),
  });

  class Added extends Union {
    readonly type = arm.name;

    constructor(readonly value: unknown) {
      super();
      Object.assign(this, { [arm.field]: value });
    }

    toXdrObject(): Wire {
      return { [switchKey]: arm.tag, [arm.field]: this.value };
    }
  }
  const fromOtherArm = Union.fromXdrObject.bind(Union);
  Union.fromXdrObject = (wire) =>
    wire[switchKey] === arm.tag ? new Added(wire[arm.field]) : fromOtherArm(wire);
  return true;
}

/** CAP-88: close times in milliseconds. */
function addHeaderArms(): void {
  const [closeTimeMs, lcValueSignature] = [uint64(), xdr.LedgerCloseValueSignature.schema];
  addArm(xdr.StellarValueExt, {
    tag: 3,
    name: 'stellarValueSignedMs',
    field: 'signedMsValue',
    schema: struct('StellarValueSignedMsValue', { closeTimeMs, lcValueSignature }),
  });
  addArm(xdr.StellarValueExt, {
    tag: 4,
    name: 'stellarValueEmptyTxSetMs',
    field: 'proposedMsValue',
    schema: struct('StellarValueProposedMsValue', {
      closeTimeMs,
      txSetHash: xdr.Hash.schema,
      previousLedgerHash: xdr.Hash.schema,
      previousLedgerVersion: uint32(),
      lcValueSignature,
    }),
  });
}

/** CAP-84: `W…` addresses. */
function addMuxedContracts(): void {
  const name: string = 'scAddressTypeMuxedContract';
  const schema = struct('MuxedContract', { id: uint64(), contractId: xdr.ContractId.schema });
  if (!addArm(xdr.ScAddress, { tag: MUXED_CONTRACT_TAG, name, field: 'muxedContract', schema })) return;

  // Anyone can emit one, and it must not throw in a plugin that calls the SDK's `scValToNative`.
  const fromOtherArm = Address.fromScAddress.bind(Address);
  Address.fromScAddress = (address) =>
    address.type === name
      ? Object.assign(Object.create(Address.prototype) as Address, {
          _type: 'muxedContract',
          toString: () => encodeMuxedContract(address.toXdr()),
          toScAddress: () => address,
        })
      : fromOtherArm(address);
}

/** The names of types and events may be paths, such as `::crate::module::Type`. */
function lengthenNames(): void {
  for (const { schema } of [
    xdr.ScSpecTypeUdt,
    xdr.ScSpecUdtStructV0,
    xdr.ScSpecUdtUnionV0,
    xdr.ScSpecUdtEnumV0,
    xdr.ScSpecUdtErrorEnumV0,
    xdr.ScSpecEventV0,
  ]) {
    for (const entry of (schema as unknown as { entries: [string, { maxLength: number }][] }).entries)
      if (entry[0] === 'name' && entry[1].maxLength < LONGEST_TYPE_NAME)
        entry[1] = xdr.xdrString(LONGEST_TYPE_NAME) as never;
  }
}

addHeaderArms();
addMuxedContracts();
lengthenNames();
