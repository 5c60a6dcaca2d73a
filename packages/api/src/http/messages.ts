// The server's requests and responses are Express's from the start. Express would otherwise change the prototype
// of each, which leaves all of Node's HTTP code on the engine's slow paths.

import { IncomingMessage, type RequestListener, ServerResponse } from 'node:http';
import express, { type Express } from 'express';

export class ApiRequest extends IncomingMessage {
  declare private asksToUpgrade?: boolean;

  /**
   * Node stops parsing any request whose `upgrade` is true. Some clients offer HTTP/2 that way with every
   * request, and would lose their bodies.
   */
  get upgrade(): boolean {
    if (!this.asksToUpgrade) return false;
    return (
      this.method === 'CONNECT' || (this.method === 'GET' && /^websocket$/i.test(this.headers.upgrade ?? ''))
    );
  }

  set upgrade(asks: boolean) {
    this.asksToUpgrade = asks;
  }
}

export class ApiResponse<Request extends IncomingMessage = IncomingMessage> extends ServerResponse<Request> {}

Object.setPrototypeOf(ApiRequest.prototype, express.request);
Object.setPrototypeOf(ApiResponse.prototype, express.response);

/** An app as the listener of a server that makes these. */
export function listenerOf(app: Express): RequestListener {
  Object.assign(app, { request: ApiRequest.prototype, response: ApiResponse.prototype });
  return (request, response) => void app(Object.assign(request, { app }), response);
}
