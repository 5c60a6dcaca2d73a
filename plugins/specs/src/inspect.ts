import { type Command, StarwakeError } from '@starwake/core';
import { StrKey } from '@stellar/stellar-sdk';
import { ASSET } from './executables.js';
import { fetchSpec } from './spec-store.js';
import { signaturesOf } from './spec/diff.js';
import { interfaceOf } from './spec/interface.js';

/** A contract chooses its own names, and they must not steer the terminal. */
function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const inspect: Command<object> = {
  usage: 'inspect <contract>',
  description: "Show a contract's functions, events and types, as the chain has them now.",
  flags: { '--json': 'print the interface as JSON' },
  needsDatabase: false,
  async run({ args, flags, chain, print }) {
    const contract = args.contract?.trim().toUpperCase() ?? '';
    if (!StrKey.isValidContract(contract)) {
      const message =
        'That is not a contract id. One has 56 characters, starts with C and ends in a checksum; copy it again.';
      throw new StarwakeError('invalid_contract', message);
    }
    const { wasmHash, spec } = await fetchSpec(chain, contract);
    const declared = interfaceOf(spec);
    const json = { contract_id: contract, wasm_hash: wasmHash, interface: declared };
    const sections = Object.entries(signaturesOf(declared)).flatMap(([section, signatures]) => [
      '',
      `${section} (${signatures.length})`,
      ...signatures.map(({ text }) => `  ${text}`),
    ]);
    const lines = flags.json
      ? JSON.stringify(json, null, 2).split('\n')
      : [contract, wasmHash === ASSET ? 'asset contract' : `wasm ${wasmHash}`, ...sections];
    for (const line of lines) print(printable(line));
  },
};
