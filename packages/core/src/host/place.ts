import { fileURLToPath } from 'node:url';

const coreFolder = fileURLToPath(new URL('../..', import.meta.url));
const FRAME = /^\s+at (?:async )?(?:.*? \()?((?:file:|\/|[A-Za-z]:\\).*):(\d+):\d+\)?$/gm;

/** The line of a plugin's author at which an error arose: the innermost that is in no library. */
export function placeOf(error: unknown): { file: string; line: number } | undefined {
  if (!(error instanceof Error)) return undefined;
  const frames = [...(error.stack ?? '').matchAll(FRAME)].map(([, path = '', line]) => ({
    file: path.startsWith('file:') ? fileURLToPath(path) : path,
    line: Number(line),
  }));
  const isAuthors = (file: string): boolean => !file.startsWith(coreFolder) && !file.includes('node_modules');
  return placeOf(error.cause) ?? frames.find(({ file }) => isAuthors(file));
}
