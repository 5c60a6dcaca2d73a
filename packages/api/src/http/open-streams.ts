import { HttpError } from '@starwake/core';
import type { Response as ExpressResponse } from 'express';
import type { Gauge } from 'prom-client';

export function isEventStream({ headers }: Response): boolean {
  return headers.get('content-type')?.startsWith('text/event-stream') ?? false;
}

/** Bounds the live streams of all routes, those of plugins included. */
export class OpenStreams {
  private count = 0;

  constructor(
    private readonly limit: number,
    private readonly gauge: Gauge,
  ) {}

  /** Counts a stream until its connection closes, or cancels it and throws a 503. */
  async admit(stream: Response, connection: ExpressResponse): Promise<void> {
    if (connection.closed) return;
    if (this.count >= this.limit) {
      await stream.body?.cancel();
      const message = `this server allows ${this.limit} open streams (api.maxStreams); try again shortly`;
      throw new HttpError(503, 'too_many_streams', message, { 'Retry-After': '5' });
    }
    this.gauge.set(++this.count);
    connection.once('close', () => this.gauge.set(--this.count));
  }
}
