import type { Request } from 'express';

export function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** The URL as the client sent it. A `Host` header that makes no sense is passed over. */
export function urlOf(request: Request): URL {
  const url = new URL(request.secure ? 'https://localhost' : 'http://localhost');
  url.host = request.host ?? '';
  const [, path = '', search = ''] = /^(?:\w+:\/\/[^/?]*)?([^?#]*)([^#]*)/.exec(request.originalUrl) ?? [];
  url.pathname = path;
  url.search = search;
  return url;
}
