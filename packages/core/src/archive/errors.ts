import { HttpError, isStarwakeError, StarwakeError } from '../base/errors.js';
import type { ArchiveFile } from '../db/archive-tables.js';
import { describeRange } from '../stellar/ranges.js';

const CONTENTS = {
  events: 'events',
  entries: 'entry changes',
  transactions: 'transactions',
  runs: 'code runs',
};

/** A file that the archive should have, and that is missing or altered. */
export class ArchiveGap extends StarwakeError {
  constructor(
    readonly file: ArchiveFile,
    readonly fault: 'is missing' | 'has been altered',
  ) {
    const message = `The archive's file ${file.name} ${fault}, so the log lacks the ${CONTENTS[file.kind]} of ${describeRange(file)}. Put the file back, or run "starwake verify --repair" with a source that has those ledgers.`;
    super('archive_gap', message);
  }
}

/** Whether the archive is at fault, and not the database. */
export function isArchiveError(error: unknown): error is StarwakeError {
  return isStarwakeError(error) && error.code.startsWith('archive_');
}

/** For a read that may be a request's. The store's own words can name accounts and hosts, so they stay out. */
export function asHttpError(error: unknown): never {
  if (!isArchiveError(error)) throw error;
  const answer =
    error instanceof ArchiveGap
      ? new HttpError(503, 'archive_gap', error.message)
      : new HttpError(503, 'archive_unavailable', 'the archive of older ledgers cannot be read now', {
          'Retry-After': '5',
        });
  throw Object.assign(answer, { cause: error });
}
