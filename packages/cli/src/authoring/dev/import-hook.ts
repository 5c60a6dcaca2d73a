// Node runs this on its loader thread. It never forgets an ES module, so an edited one needs a new URL.

import type { InitializeHook, ResolveHook } from 'node:module';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

let port: MessagePort;
let urls: readonly string[] = [];
let generation = 0;

export const initialize: InitializeHook<MessagePort> = (given) => {
  port = given;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  for (let update; (update = receiveMessageOnPort(port)); generation++) urls = update.message as string[];
  const resolved = await next(specifier, context);
  return urls.includes(resolved.url) ? { ...resolved, url: `${resolved.url}?load=${generation}` } : resolved;
};
