import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { StarwakeError } from '@starwake/core';
import { messageOf } from '@starwake/core/internal';

function readText(file: string): string {
  try {
    // Unlike Node's own reader, this drops a byte order mark, which would spoil the first name.
    const text = new TextDecoder().decode(readFileSync(file));
    if (text.includes('\0')) throw new Error('it is not UTF-8. Save it as UTF-8.');
    return text;
  } catch (error) {
    throw new StarwakeError('invalid_config', `Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** Adds the variables of the current folder's `.env` to those of the process, which win. */
export function loadEnvFile(): void {
  const file = resolve('.env');
  // A folder of this name is a Python environment.
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory() !== false) return;
  for (const [key, value] of Object.entries(parseEnv(readText(file)))) {
    // Node 20 takes a line of spaces, or an indented comment, for the start of the next name.
    const name = key
      .slice(key.lastIndexOf('\n') + 1)
      .trim()
      .replace(/^export\s+/, '');
    process.env[name] ??= value as string;
  }
}
