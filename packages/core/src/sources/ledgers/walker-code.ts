import { xdr } from '@stellar/stellar-sdk';
import '../../decode/current-protocol.js';
import { compileWalker } from './compile-walker.js';
import { ROOTS, TAPS } from './walker.js';

let code: string | undefined;

/** The walker for the installed SDK's ledgers. */
export function walkerCode(): string {
  return (code ??= compileWalker(Object.fromEntries(ROOTS.map((name) => [name, xdr[name].schema])), TAPS));
}
