// The socket that a route with a protocol of its own is given. Each operation on it counts as a request.

import { HttpError, type RequestContext, type Schema, type Socket } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { checkJson, compileCheck } from '../validation/check.js';
import type { Connection } from './connection.js';
import type { OpenStreams } from './streams.js';

const MAX_OPERATIONS = 100;
const AUTHENTICATION_MS = 3000;

export interface SessionHost {
  readonly indexer: Indexer;
  readonly streams: OpenStreams;
  /** Runs the route's middleware. */
  admit(request: RequestContext): Promise<void>;
  /** Closes the socket over an error. */
  fail(error: unknown): void;
}

const checks = new WeakMap<Schema, ReturnType<typeof compileCheck>>();

export class SocketSession implements Socket {
  readonly signal: AbortSignal;
  private headers: RequestContext['headers'];
  private readonly operations = new Set<AbortController>();
  private readonly listener: Promise<(text: string) => unknown>;
  private setListener!: (listener: (text: string) => unknown) => void;
  private deadline?: NodeJS.Timeout;

  constructor(
    private readonly connection: Connection,
    private readonly handshake: RequestContext,
    private readonly host: SessionHost,
    /** Why the handshake would have been refused, had its protocol no way to send a key. */
    refusal?: HttpError,
  ) {
    this.signal = handshake.signal;
    this.headers = handshake.headers;
    this.listener = new Promise((resolve) => (this.setListener = resolve));
    connection.onMessage(
      (text) =>
        void this.listener.then((listener) => listener(text)).catch((error: unknown) => host.fail(error)),
    );
    if (refusal) this.deadline = setTimeout(() => host.fail(refusal), AUTHENTICATION_MS);
    this.signal.addEventListener('abort', () => {
      clearTimeout(this.deadline);
      for (const operation of this.operations) operation.abort(this.signal.reason);
    });
  }

  send(text: string): Promise<void> {
    return this.connection.send(text);
  }

  close(code: number, reason: string): void {
    this.connection.close(code, reason);
  }

  onMessage(listener: (text: string) => unknown): void {
    this.setListener(listener);
  }

  async authenticate(added: Readonly<Record<string, string>>): Promise<void> {
    const entries = Object.entries(added).map(([name, value]) => [name.toLowerCase(), value] as const);
    if (entries.length === 0 && !this.deadline) return;
    const headers = { ...this.handshake.headers, ...Object.fromEntries(entries) };
    await this.host.indexer.requestReads().run(() => this.host.admit(this.contextOf(this.signal, headers)));
    this.headers = headers;
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  async request<Result>(
    { schema, body }: { readonly schema: Schema; readonly body: unknown },
    work: (request: RequestContext & { readonly body: never }) => Promise<Result>,
  ): Promise<Result> {
    this.signal.throwIfAborted();
    if (this.operations.size >= MAX_OPERATIONS) {
      const message = `a socket allows ${MAX_OPERATIONS} operations at a time; end some, or open another`;
      throw new HttpError(429, 'too_many_operations', message);
    }
    const { indexer, streams } = this.host;
    const operation = new AbortController();
    const reads = indexer.requestReads();
    const request = { ...this.contextOf(operation.signal, this.headers), body: body as never };
    this.operations.add(operation);
    operation.signal.addEventListener('abort', () => {
      this.operations.delete(operation);
      reads.abandon();
    });

    let stream: AsyncIterator<unknown> | undefined;
    const end = async (): Promise<IteratorReturnResult<undefined>> => {
      // First, since an iterator that is waiting for its next item would not return until then.
      operation.abort();
      await stream?.return?.();
      return { done: true, value: undefined };
    };
    try {
      const result = await reads.run(async () => {
        await this.host.admit(request);
        checkBody(schema, body);
        return indexer.serve(() => work(request), true);
      });
      const source = (stream = (result as Partial<AsyncIterable<unknown>> | null)?.[
        Symbol.asyncIterator
      ]?.());
      if (!source) return await end().then(() => result);
      streams.admit(operation.signal);
      reads.limitEachRead();
      const items: AsyncIterableIterator<unknown> = {
        [Symbol.asyncIterator]: () => items,
        return: end,
        async next() {
          let item: IteratorResult<unknown> | undefined;
          try {
            return (item = await reads.run(() => source.next()));
          } finally {
            if (!item || item.done) operation.abort();
          }
        },
      };
      return items as Result;
    } catch (error) {
      await end();
      throw error;
    }
  }

  /** Its `abort` is the handshake's, so that a revoked key closes the socket. */
  private contextOf(signal: AbortSignal, headers: RequestContext['headers']): RequestContext {
    const { handshake } = this;
    return {
      ...handshake,
      signal,
      headers,
      caller: { ip: handshake.caller.ip, admin: false },
      setHeader: () => undefined,
    };
  }
}

function checkBody(schema: Schema, value: unknown): void {
  const check = checks.get(schema) ?? compileCheck(schema);
  checks.set(schema, check);
  const field = { in: 'body', name: 'message', value } as const;
  checkJson(field);
  check(field);
}
