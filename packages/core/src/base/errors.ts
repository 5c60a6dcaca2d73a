import { hideSecrets } from './redact.js';

/** What is known about where an error arose. */
export interface ErrorContext {
  plugin?: string;
  ledger?: number;
  eventId?: string;
  /** Whether the same action may succeed later with nothing changed. */
  retryable?: boolean;
  cause?: unknown;
}

/** A failure that Starwake can explain. The message names the cause and the next step. */
export class StarwakeError extends Error {
  override readonly name: string = 'StarwakeError';
  readonly plugin?: string;
  readonly ledger?: number;
  readonly eventId?: string;
  readonly retryable: boolean;

  constructor(
    /** A stable snake_case name for the kind of failure, such as `network_mismatch`. */
    readonly code: string,
    message: string,
    context: ErrorContext = {},
  ) {
    super(message, { cause: context.cause });
    this.plugin = context.plugin;
    this.ledger = context.ledger;
    this.eventId = context.eventId;
    this.retryable = context.retryable ?? false;
  }
}

/** Thrown by a route to answer with an error status. The message is sent to the client. */
export class HttpError extends Error {
  override readonly name: string = 'HttpError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

/** Tested by name, since a plugin may have brought its own copy of this package. */
export function isStarwakeError(error: unknown): error is StarwakeError {
  return error instanceof Error && error.name === 'StarwakeError';
}

export function isHttpError(error: unknown): error is HttpError {
  return error instanceof Error && error.name === 'HttpError';
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Neither database can store NUL or a lone surrogate. */
export function storableText(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

const MAX_LENGTH = 1000;

/** An error's message as it can be stored and shown: short, valid text, and without secrets. */
export function storableMessage(error: unknown): string {
  return storableText(hideSecrets(messageOf(error).slice(0, MAX_LENGTH)));
}
