import { AsyncResource } from 'node:async_hooks';
import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

/** A connection with more requests waiting is closed. */
const MOST_WAITING = 100;

/**
 * Starts a pipelined request when the answers before it have been sent. Node would start them all at once, hold
 * every answer in memory, and never tell the waiting ones that their client has gone.
 */
export function oneAtATime(listener: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, { count: number }>();
  return (request, response) => {
    if (response.socket) return listener(request, response);
    const { socket } = request;
    const queue = waiting.get(socket) ?? { count: 0 };
    waiting.set(socket, queue);
    if (++queue.count > MOST_WAITING) return void socket.destroy();
    // Or it would count as part of the request before it.
    const start = AsyncResource.bind(() => socket.destroyed || listener(request, response));
    response.once('socket', () => {
      queue.count--;
      // Node has yet to finish handing the socket over.
      process.nextTick(start);
    });
  };
}
