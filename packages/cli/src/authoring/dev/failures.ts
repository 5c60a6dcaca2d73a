import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { type Database, type Logger, toJsonText } from '@starwake/core';
import { hideSecrets, messageOf, placeOf } from '@starwake/core/internal';
import { statusLine } from '../../terminal/status-line.js';
import { printable } from '../../terminal/text.js';

const MAX_TEXT = 600;

function showPlace(error: unknown): string[] {
  const place = placeOf(error);
  if (!place) return [];
  const heading = `  at ${relative('', place.file)}:${place.line}`;
  try {
    const line = readFileSync(place.file, 'utf8').split('\n')[place.line - 1] ?? '';
    return [heading, `  > ${line.trim().slice(0, MAX_TEXT)}`];
  } catch {
    return [heading];
  }
}

async function showEvent(database: Database | undefined, id: string): Promise<string[]> {
  const event = await database
    ?.findEvents({ eventId: id, limit: 1 })
    .then(({ found }) => found[0])
    .catch(() => undefined);
  if (!event) return [];
  return [
    `  contract     ${event.contract_id}`,
    `  transaction  ${event.tx_hash}`,
    `  topics       ${toJsonText(event.decoded_topics).slice(0, MAX_TEXT)}`,
    `  value        ${toJsonText(event.decoded_value).slice(0, MAX_TEXT)}`,
  ];
}

function write(lines: readonly string[]): void {
  statusLine.above(process.stderr, `${printable(hideSecrets(lines.join('\n')))}\n`);
}

/** Shows a plugin's failures to its author: once each, with the line and the event. */
export class FailureReporter {
  database?: Database;
  private readonly shown = new Set<string>();

  /** Call it after a save, so that a failure that recurs is shown again. */
  reset(): void {
    this.shown.clear();
  }

  showReloadError(error: unknown): void {
    const place = (error as { plugin?: string }).plugin ? showPlace(error) : [];
    write([`Error: ${messageOf(error)}`, ...place, 'The code from before this save is still running.']);
  }

  /** A logger that hands over the failures of handlers, which the runtime repeats with every retry. */
  around(log: Logger): Logger {
    const at =
      (level: 'warn' | 'error') =>
      (first: object | string, message?: string): void => {
        if (typeof first === 'string') return log[level](first);
        const { eventId, err } = first as { eventId?: string; err?: unknown };
        if (eventId && message)
          void this.show(message.replace(/\nThe plugin .* is parked .*/, ''), eventId, err);
        else log[level](first, message ?? '');
      };
    return {
      debug: log.debug.bind(log),
      info: log.info.bind(log),
      warn: at('warn'),
      error: at('error'),
      child: (fields) => this.around(log.child(fields)),
    };
  }

  private async show(message: string, eventId: string, error: unknown): Promise<void> {
    if (this.shown.has(message)) return;
    this.shown.add(message);
    const event = await showEvent(this.database, eventId);
    write([
      `Error: ${message}`,
      ...showPlace(error),
      ...event,
      'It waits at this event. Save a fix to go on.',
    ]);
  }
}
