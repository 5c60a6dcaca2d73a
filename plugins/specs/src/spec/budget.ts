import type { xdr } from '@stellar/stellar-sdk';

const BASE_UNITS = 8192;
const UNITS_PER_BYTE = 32;

/** About the length of a value's XDR, without encoding it. */
export function sizeOf(value: xdr.ScVal): number {
  switch (value.type) {
    case 'scvVec':
      return (value.vec ?? []).reduce((size, item) => size + sizeOf(item), 12);
    case 'scvMap':
      return (value.map ?? []).reduce((size, { key, val }) => size + sizeOf(key) + sizeOf(val), 12);
    case 'scvBytes':
      return 8 + value.bytes.value.length;
    case 'scvString':
    case 'scvSymbol':
      return 8 + (value.type === 'scvString' ? value.str : value.sym).length;
    case 'scvContractInstance':
    case 'scvExecutableTag':
      return value.toXdr().length;
    case 'scvAddress':
      return 40;
    default:
      return 12;
  }
}

/**
 * Anyone can write an interface, so it must not decide how much work a value causes. A budget grows with
 * the values alone. A unit is a step of work, or about a character of output.
 */
export class Budget {
  private left: number;

  constructor(values: readonly xdr.ScVal[]) {
    this.left = values.reduce((units, value) => units + UNITS_PER_BYTE * sizeOf(value), BASE_UNITS);
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** False from the moment that it runs out. */
  spend(units: number): boolean {
    return (this.left -= units) >= 0;
  }
}
