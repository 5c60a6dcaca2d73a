import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const read = (file: string): string => readFileSync(join(root, file), 'utf8');

const NOT_OURS = /^(\.|(node_modules|dist|playground)$)/;

/** The repository's files under a folder, as paths from its root. */
export function filesIn(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_OURS.test(name))
    .flatMap((each) => (each.isDirectory() ? filesIn(join(folder, each.name)) : join(folder, each.name)));
}

export interface Block {
  readonly language: string;
  readonly text: string;
  /** The file that a comment on its first line names. */
  readonly file?: string;
}

const FENCED = /^```(\w*)\n(.*?)^```$/gms;

export function blocksOf(page: string): Block[] {
  return [...read(page).matchAll(FENCED)].map(([, language, text]) => ({
    language: language!,
    text: text!,
    file: /^(?:\/\/|#) (\S+\.\w+)\n/.exec(text!)?.[1],
  }));
}

export function proseOf(page: string): string {
  return read(page).replace(FENCED, '');
}
