const PREAMBLE = Buffer.from('0061736d01000000', 'hex');
const CUSTOM_SECTION = 0;
const LONGEST_LEB128 = 5;

/**
 * The contents of a module's first custom section of this name. The SDK's reader collects all sections,
 * in time that grows with the square of their number.
 */
export function customSection(wasm: Uint8Array, name: string): Uint8Array {
  if (!PREAMBLE.equals(wasm.subarray(0, PREAMBLE.length))) throw new Error('it is not a Wasm module');
  const wanted = Buffer.from(name);
  for (let rest = wasm.subarray(PREAMBLE.length); rest.length > 0;) {
    const [section, after] = splitSized(rest.subarray(1));
    if (rest[0] === CUSTOM_SECTION) {
      const [title, contents] = splitSized(section);
      if (wanted.equals(title) && contents.length > 0) return contents;
    }
    rest = after;
  }
  throw new Error('the section is missing or empty');
}

/** Splits off the bytes that a leading LEB128 number counts. */
function splitSized(bytes: Uint8Array): [counted: Uint8Array, rest: Uint8Array] {
  let size = 0;
  for (const [at, byte] of bytes.subarray(0, LONGEST_LEB128).entries()) {
    size += (byte & 0x7f) * 0x80 ** at;
    const end = at + 1 + size;
    if (byte < 0x80 && end <= bytes.length) return [bytes.subarray(at + 1, end), bytes.subarray(end)];
  }
  throw new Error('a section is cut short');
}
