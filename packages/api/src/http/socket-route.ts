// What a route does with a WebSocket handshake.

import { HttpError, type Logger, type RequestContext, type Route } from '@starwake/core';
import { isHttpError } from '@starwake/core/internal';
import { Connection, Upgrade } from './connection.js';
import type { Exchange, Host } from './exchange.js';
import { checkOrigin, chooseProtocol, upgrade } from './handshake.js';
import { refusalFor } from './respond.js';
import { SocketSession } from './socket-session.js';

/** The steps that a handshake shares with any request. */
export interface RouteSteps {
  admit(context: RequestContext): Promise<void>;
  validate(exchange: Exchange): Promise<unknown>;
  handle(exchange: Exchange): Promise<unknown>;
}

export function hasKey({ headers }: RequestContext): boolean {
  return Boolean(headers['x-api-key'] || headers.authorization);
}

export class SocketRoute {
  constructor(
    private readonly route: Route,
    private readonly host: Host,
    private readonly log: Logger,
    private readonly steps: RouteSteps,
  ) {}

  /** Gives the handshake's status, or throws its refusal. The socket lives on by itself. */
  async open(exchange: Exchange, onAnswer?: () => void): Promise<number> {
    const { route, host } = this;
    const { response, signal } = exchange;
    const { cors, maxBodyBytes } = host.indexer.config.api;
    checkOrigin(response.req, cors);
    const answer = await this.answer(exchange);
    onAnswer?.();
    if (signal.aborted) answer.release();
    signal.throwIfAborted();
    signal.addEventListener('abort', answer.release);
    const protocol = chooseProtocol(response.req, route.options.socket?.protocol);
    host.streams.admit(signal);
    const socket = upgrade(response, protocol, maxBodyBytes);
    if (!socket) return 400;
    const connection = new Connection(socket, response.req.socket, signal, host.limits);
    answer.serve(connection).then(
      () => connection.close(1000, ''),
      (error: unknown) => this.fail(connection, exchange, error),
    );
    return 101;
  }

  private async answer(exchange: Exchange): Promise<Upgrade> {
    const { route, host, steps } = this;
    const { context } = exchange;
    const { socket } = route.options;
    const refusal = await steps.admit(context).catch((error: unknown) => {
      if (socket?.authenticatesLater && isHttpError(error) && error.status === 401 && !hasKey(context))
        return error;
      throw error;
    });
    await steps.validate(exchange);
    if (socket) {
      return new Upgrade((connection) => {
        const fail = (error: unknown): void => this.fail(connection, exchange, error);
        const session = { indexer: host.indexer, streams: host.streams, admit: steps.admit, fail };
        return socket.serve(new SocketSession(connection, context, session, refusal ?? undefined));
      });
    }
    const result = await steps.handle(exchange);
    if (result instanceof Upgrade) return result;
    if (result instanceof Response) await result.body?.cancel();
    throw new HttpError(400, 'bad_request', `${route.path} takes no WebSocket; /stream/… paths do`);
  }

  /** The close code is 4000 more than the status that the error has in HTTP. */
  private fail(connection: Connection, { isOver, response }: Exchange, error: unknown): void {
    if (isOver) return;
    const { status, message } = refusalFor(response, error, this.log);
    connection.close(4000 + status, message);
  }
}
