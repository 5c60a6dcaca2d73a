import type { Subscription } from '../tables.js';

type View = Omit<Subscription, 'secret' | 'encrypted_secret' | 'wants_history'>;

/** Hides credentials and the values of the query, where receivers put their tokens. */
function maskUrl(text: string): string {
  const url = new URL(text);
  if (!url.username && !url.password && !url.search) return text;
  url.username &&= '***';
  url.password &&= '***';
  url.search = url.search.replace(/([?&])([^&=]*=)?[^&]*/g, '$1$2***');
  return url.href;
}

/** Names each field that may be shown, so that a new column is private until it is added here. */
export function viewOf(subscription: Subscription): View {
  const { id, url, kind, contract_id, event_name, active, starting_seq, configured } = subscription;
  const { consecutive_failures, auto_disabled_at, auto_disabled_reason, created_at } = subscription;
  return {
    ...{ id, url: maskUrl(url), kind, contract_id, event_name, active, starting_seq, configured },
    ...{ consecutive_failures, auto_disabled_at, auto_disabled_reason, created_at },
  };
}
