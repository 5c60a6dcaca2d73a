import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { countUnsent } from './unsent.js';

/** How long a client has to answer a close frame. */
const CLOSING_MS = 1000;

/** A handler's answer to a handshake. The host completes the handshake, and closes the socket once `serve` ends. */
export class Upgrade extends Response {
  constructor(
    readonly serve: (connection: Connection) => Promise<void>,
    /** Frees what `serve` would have, if it is never called or is cut short. */
    readonly release: () => void = () => undefined,
  ) {
    super();
  }
}

/** A WebSocket on which nothing piles up, whatever its client does. */
export class Connection {
  private draining?: Promise<void>;

  constructor(
    private readonly socket: WebSocket,
    private readonly transport: Duplex,
    /** That of the handshake's request. */
    private readonly signal: AbortSignal,
    private readonly limits: { readonly heartbeatMs: number; readonly stallMs: number },
  ) {
    const heartbeat = setInterval(() => socket.ping(), limits.heartbeatMs);
    socket.once('close', () => clearInterval(heartbeat));
    // The library has already sent the close frame that names the client's mistake.
    socket.on('error', () => this.dropSoon());
    // It answers each ping by itself, and those answers must not pile up either.
    socket.on('ping', () => void this.drain());
    signal.addEventListener('abort', () => this.close(1001, 'going away; connect again to resume'));
  }

  onMessage(listener: (text: string) => void): void {
    this.socket.on('message', (data: Buffer) => listener(data.toString()));
  }

  async send(text: string): Promise<void> {
    if (this.socket.readyState === this.socket.OPEN) this.socket.send(text);
    countUnsent(this.transport, () => this.socket.terminate());
    await this.drain();
  }

  close(code: number, reason: string): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    // A close frame holds 123 bytes of reason.
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, 123));
    this.dropSoon();
  }

  private dropSoon(): void {
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  /** Reads nothing from a client that is not reading, since each of its messages may cause an answer. */
  private drain(): Promise<void> | undefined {
    if (this.draining || !this.transport.writableNeedDrain) return this.draining;
    this.socket.pause();
    const stall = setTimeout(() => this.socket.terminate(), this.limits.stallMs);
    const resume = (): void => {
      clearTimeout(stall);
      this.draining = undefined;
      this.socket.resume();
    };
    return (this.draining = once(this.transport, 'drain', { signal: this.signal }).then(resume, resume));
  }
}
