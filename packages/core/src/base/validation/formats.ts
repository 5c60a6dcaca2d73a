import { StrKey } from '@stellar/stellar-sdk';
import { decodeMuxedContract } from './muxed-contract.js';

interface Format {
  /** Completes "must be …" in an error message. */
  readonly expected: string;
  test(text: string): boolean;
}

const dateTime = /^(\d{4}-\d{2}-\d{2})T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?(Z|[+-]\d{2}:\d{2})$/i;

function isDateTime(text: string): boolean {
  const day = dateTime.exec(text)?.[1];
  // No column can hold another year.
  const year = new Date(text).getUTCFullYear();
  // Date moves 30 February into March rather than refuse it.
  return day !== undefined && year >= 1 && year <= 9999 && new Date(day).toISOString().startsWith(day);
}

function isAddress(text: string): boolean {
  return (
    StrKey.isValidEd25519PublicKey(text) ||
    StrKey.isValidContract(text) ||
    StrKey.isValidMed25519PublicKey(text) ||
    StrKey.isValidClaimableBalance(text) ||
    StrKey.isValidLiquidityPool(text) ||
    decodeMuxedContract(text) !== null
  );
}

/** The values that a schema's `format` may take. */
export const formats: Readonly<Record<string, Format>> = {
  contract: {
    expected: 'a contract address (56 characters, starting with C)',
    test: (text) => StrKey.isValidContract(text),
  },
  account: {
    expected: 'an account address (56 characters, starting with G)',
    test: (text) => StrKey.isValidEd25519PublicKey(text),
  },
  address: { expected: 'a Stellar address (starting with G, C, M, W, B or L)', test: isAddress },
  amount: {
    expected: "a whole number in the token's smallest unit",
    test: (text) => /^-?\d{1,78}$/.test(text),
  },
  decimal: {
    expected: 'a decimal number, such as 0.25',
    test: (text) => /^-?\d+(\.\d+)?$/.test(text),
  },
  'event-id': {
    expected: 'an event id, such as 0270982294291243008-0000000001',
    test: (text) => /^\d{19}-\d{10}$/.test(text),
  },
  hash: { expected: 'a hash of 64 hexadecimal digits', test: (text) => /^[0-9a-f]{64}$/i.test(text) },
  'date-time': { expected: 'a date and time, such as 2026-06-01T12:00:00Z', test: isDateTime },
  url: {
    expected: 'an http:// or https:// URL',
    test: (text) => /^https?:\/\//i.test(text) && URL.canParse(text),
  },
};
