import { ApiError, apiKey, keyRefusal, setApiKey } from '../data/api.js';
import { frozen, parked, report } from '../data/freshness.js';
import type { Loaded } from '../data/loading.js';
import type { ListPage } from '../data/types.js';
import { FilterError } from '../filters/typed.js';
import { formatCount } from '../format.js';
import { navigate, visit } from '../location.js';
import { Form } from './forms.js';
import { type Child, Notice } from './layout.js';

const titles: Readonly<Record<number, string>> = {
  0: 'No connection',
  400: 'The server refused this request',
  401: 'This needs an API key',
  404: 'Not found',
  429: 'Too many requests',
};

/** Beyond this lag, the log moves but is not at the present. */
const CURRENT_LAG = 100;

export function Failure({ error, retry }: { error: unknown; retry?: () => void }): Child {
  const status = error instanceof ApiError ? error.status : -1;
  const isMistake = status === 400 || error instanceof FilterError;
  return (
    <div class="state" role="alert">
      <strong>
        {error instanceof FilterError
          ? 'This filter cannot be used'
          : (titles[status] ?? 'This could not be loaded')}
      </strong>
      <p>{error instanceof Error ? error.message : String(error)}</p>
      {!isMistake && retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
      {(status === 401 || status === 429) && <a href="#/key">Use an API key</a>}
    </div>
  );
}

interface ShowProps<Value> {
  readonly loaded: Loaded<Value>;
  /** Shown for a 404, where nothing found is an answer and not a failure. */
  readonly missing?: Child;
  children(value: Value): Child;
}

/** A placeholder, then what was loaded, or why it failed. */
export function Show<Value>({
  loaded: { value, error, isOutdated, reload },
  missing,
  children,
}: ShowProps<Value>): Child {
  if (missing && error instanceof ApiError && error.status === 404) return missing;
  if (error) return <Failure error={error} retry={() => void reload()} />;
  if (value === undefined) return <div class="loading" role="status" aria-label="Loading" />;
  return (
    <div class="slot" aria-busy={isOutdated}>
      {children(value)}
    </div>
  );
}

/** Says whether a list follows the chain. `plugin` is the one that writes its rows. */
export function Pulse({
  isOpen,
  label,
  plugin,
}: {
  isOpen: boolean | undefined;
  label: string;
  plugin?: string | null;
}): Child {
  const state = report.value?.plugins.find(({ name }) => name === plugin)?.state;
  const isFrozen = frozen.value !== undefined || parked.value.some(({ name }) => name === plugin);
  const isBehind = (report.value?.log?.lag ?? 0) > CURRENT_LAG;
  const [text, tone] = isFrozen
    ? ['Frozen', 'bad']
    : !isOpen
      ? [isOpen === undefined ? 'Connecting' : 'Reconnecting', '']
      : isBehind || state === 'catching-up' || state === 'rebuilding'
        ? [state === 'rebuilding' ? 'Rebuilding' : 'Catching up', 'warn']
        : [label, label === 'Paused' ? '' : 'good'];
  return (
    <span class={`pulse ${tone}`} role="status">
      {text}
    </span>
  );
}

/** Says how much of the truth a list is, where its route or its plugin's state tells. */
export function Coverage({
  page,
  plugin,
  ifIncomplete,
}: {
  page: ListPage<unknown>;
  plugin?: string | null;
  ifIncomplete?: string;
}): Child {
  const { since_ledger: since, complete } = page;
  const { partial, stale } = report.value?.plugins.find(({ name }) => name === plugin) ?? {};
  const isLate = typeof since === 'number' && since > (report.value?.log?.floor ?? 0);
  const lines = [
    complete === false && (ifIncomplete ?? 'This list may be incomplete.'),
    complete === undefined &&
      since === null &&
      'This address is not followed, so the list has only what involves the contracts and addresses that are.',
    complete === undefined && isLate && `This list is whole only from ledger ${formatCount(since)}.`,
    partial && `The log lacked some of the input of ${plugin}, so rows may be missing.`,
    stale && `The log has gained older events that ${plugin} has yet to read.`,
  ].filter(Boolean);
  return lines.length > 0 && <Notice>{lines.join(' ')}</Notice>;
}

export function KeyForm(): Child {
  const refusal = keyRefusal.value;
  function use(key: string | null): void {
    setApiKey(key);
    if (key && visit.value.path === '/key') navigate('#/');
  }
  return (
    <div class="card state">
      <h1>
        {!refusal ? 'API key' : apiKey.value ? 'That API key was refused' : 'This server needs an API key'}
      </h1>
      {refusal && apiKey.value && (
        <p>Nothing can be shown or kept current, since the server answers "{refusal}".</p>
      )}
      <p>
        Make one with <code>starwake keys create {'<name>'}</code>. It stays in this tab.
      </p>
      <Form onSubmit={({ key = '' }) => use(key.trim())}>
        {/* A header can hold no other characters. */}
        <input
          name="key"
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          placeholder="swk_…"
          aria-label="API key"
          autocomplete="off"
        />
        <button class="primary">Use key</button>
        {apiKey.value && (
          <button type="button" onClick={() => use(null)}>
            Forget key
          </button>
        )}
      </Form>
    </div>
  );
}
