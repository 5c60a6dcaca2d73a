import { styleText } from 'node:util';
import { type Logger, StarwakeError } from '@starwake/core';
import { hideSecrets, isStarwakeError, messageOf, readVariable } from '@starwake/core/internal';
import { destination, type DestinationStream, pino } from 'pino';
import { statusLine } from '../terminal/status-line.js';
import { printable } from '../terminal/text.js';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const FORMATS = ['text', 'json'] as const;
const MAX_CAUSES = 5;
const COLOURS = { debug: 'gray', info: 'cyan', warn: 'yellow', error: 'red' } as const;

interface LoggedError {
  readonly message: string;
  readonly stack?: string;
  readonly cause?: LoggedError;
  readonly [detail: string]: unknown;
}

interface Line {
  readonly level: keyof typeof COLOURS;
  readonly time: string;
  readonly msg?: string;
  readonly plugin?: string;
  readonly err?: LoggedError;
}

/** Copies known fields only: a client library's error can carry its URL, headers or query values. */
export function serializeError(error: unknown, depth = 0): LoggedError {
  const message = hideSecrets(messageOf(error));
  if (!(error instanceof Error)) return { message };
  const { name, code, plugin, ledger, eventId, stack, cause } = error as Partial<StarwakeError>;
  return {
    type: name,
    message,
    code,
    plugin,
    ledger,
    eventId,
    stack: stack && !isStarwakeError(error) ? hideSecrets(stack) : undefined,
    cause: cause !== undefined && depth < MAX_CAUSES ? serializeError(cause, depth + 1) : undefined,
  };
}

function choice<Value extends string>(variable: string, values: readonly Value[]): Value | undefined {
  const given = readVariable(process.env, variable);
  const value = values.find((candidate) => candidate === given?.toLowerCase());
  if (given === undefined || value) return value;
  throw new StarwakeError('invalid_config', `${variable} is "${given}". Give one of ${values.join(', ')}.`);
}

function framesOf(error: LoggedError | undefined): string[] {
  if (!error) return [];
  return error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? framesOf(error.cause);
}

function asText({ level, time, msg = '', plugin, err }: Line): string {
  const label = level.padEnd(5);
  const hasColours = process.stderr.isTTY && process.stderr.hasColors();
  const reason = err && !msg.includes(err.message) ? ` ${err.message}` : '';
  const text = [
    `${plugin ? `[${plugin}] ` : ''}${msg}${reason}`,
    ...(level === 'error' ? framesOf(err) : []),
  ];
  const clock = new Date(time).toTimeString().slice(0, 8);
  return `${clock} ${hasColours ? styleText(COLOURS[level], label) : label} ${printable(text.join('\n'))}\n`;
}

/** Writes to stderr: lines for people on a terminal, and JSON elsewhere. */
export function createLogger(defaultLevel: (typeof LEVELS)[number] = 'info'): Logger {
  const format = choice('LOG_FORMAT', FORMATS) ?? (process.stderr.isTTY ? 'text' : 'json');
  const stream: DestinationStream =
    format === 'json'
      ? destination({ dest: 2, sync: true })
      : { write: (json) => statusLine.above(process.stderr, asText(JSON.parse(json) as Line)) };
  return pino(
    {
      level: choice('LOG_LEVEL', LEVELS) ?? defaultLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        err: (error: unknown) => serializeError(error),
        msg: (message: unknown) => hideSecrets(String(message)),
      },
    },
    stream,
  );
}
