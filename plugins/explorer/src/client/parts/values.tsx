import { useEffect } from 'preact/hooks';
import { decimalsOf, symbolOf, wantToken } from '../data/tokens.js';
import { isRecord, type Json } from '../data/types.js';
import { abridge, formatAmount, formatCount, formatTime } from '../format.js';
import { href, pathOf } from '../paths.js';
import { type Child, Folded } from './layout.js';

/** An event can be far larger than a line, so a summary shows only so much. */
const SUMMARY = { items: 8, depth: 3, characters: 60 };

/** A link to an id's page. A token also shows its symbol, which alone would prove nothing. */
export function IdLink({ id }: { id: string }): Child {
  const path = pathOf(id);
  if (!path) return <bdi>{id}</bdi>;
  const symbol = symbolOf(id);
  const text = path.startsWith('/events')
    ? abridge(id.replace(/^0+/, '').replace(/-0*(?=\d)/, '-'), 4, 9)
    : abridge(id);
  return (
    <a class="id" href={href(path)} title={id}>
      {symbol && <bdi class="symbol">{symbol}</bdi>}
      {text}
    </a>
  );
}

export function LedgerLink({ ledger }: { ledger: number }): Child {
  return (
    <a class="number" href={href('/events', { from_ledger: ledger, to_ledger: ledger })}>
      {formatCount(ledger)}
    </a>
  );
}

export function Time({ time }: { time: string }): Child {
  return (
    <time datetime={time} title="UTC">
      {formatTime(time)}
    </time>
  );
}

/** A number with its point moved, and a unit. */
export function Figure({
  units,
  decimals,
  unit,
}: {
  units: string;
  decimals?: number;
  unit?: string;
}): Child {
  const [whole = '', fraction] = formatAmount(units, decimals).split('.');
  return (
    <span class="amount" title={decimals ? `${units} of the smallest unit` : undefined}>
      {whole}
      {fraction && <span class={/^-?0$/.test(whole) ? undefined : 'fraction'}>.{fraction}</span>}
      {unit && (
        <>
          {' '}
          <bdi class="unit">{unit}</bdi>
        </>
      )}
    </span>
  );
}

/** An amount of a token. With no usable decimals it stays in the smallest unit, and says so. */
export function Amount({ units, token }: { units: string; token: unknown }): Child {
  const decimals = decimalsOf(token);
  useEffect(() => void (decimals === undefined && wantToken(token)), [token, units]);
  return (
    <Figure units={units} decimals={decimals} unit={decimals === undefined ? 'units' : symbolOf(token)} />
  );
}

export function Pair({ name, children }: { name: string; children: Child }): Child {
  return (
    <span class="pair">
      <bdi class="key">{abridge(name, SUMMARY.characters, 0)}</bdi> {children}
    </span>
  );
}

interface ValueProps {
  readonly value: Json;
  readonly depth?: number;
  /** The token of each key that holds an amount. */
  readonly tokens?: ReadonlyMap<string, unknown>;
}

function scalar(value: string | number | boolean | null, limit: number): Child {
  if (typeof value !== 'string') return <span class="literal">{String(value)}</span>;
  // A hash in a value may be of anything, so only addresses are links.
  if (/^[A-Z]/.test(value) && pathOf(value)) return <IdLink id={value} />;
  const text = value.length > limit ? abridge(value, limit - 12, 6) : value;
  return <bdi class={/^-?\d+$/.test(value) ? 'literal' : 'text'}>{text || '""'}</bdi>;
}

function amountAt(key: string, item: Json, tokens: ValueProps['tokens']): Child {
  const isAmount = tokens?.has(key) && typeof item === 'string' && /^-?\d{1,78}$/.test(item);
  return isAmount ? <Amount units={item} token={tokens?.get(key)} /> : undefined;
}

/** A value on one line. */
export function Summary({ value, depth = 0, tokens }: ValueProps): Child {
  if (value === null || typeof value !== 'object') return scalar(value, SUMMARY.characters);
  const entries = Object.entries(value);
  const shown = depth < SUMMARY.depth ? entries.slice(0, SUMMARY.items) : [];
  const items = shown.map(([key, item]): Child => {
    const content = amountAt(key, item, tokens) ?? <Summary value={item} depth={depth + 1} tokens={tokens} />;
    return isRecord(value) ? <Pair name={key}>{content}</Pair> : content;
  });
  if (shown.length < entries.length) items.push('…');
  const [open, close] = isRecord(value) ? '{}' : '[]';
  return (
    <span class="group">
      {open}
      {items.map((item, index) => [index > 0 && ', ', item])}
      {close}
    </span>
  );
}

/** The whole of a value. Deep levels are drawn only when they are opened. */
export function Tree({ value, depth = 0, tokens }: ValueProps): Child {
  if (value === null || typeof value !== 'object') return scalar(value, Infinity);
  const entries = Object.entries(value);
  if (entries.length === 0) return <Summary value={value} />;
  const branches = (): Child => (
    <dl class="tree">
      {entries.map(([key, item]) => (
        <>
          <dt>
            <bdi>{key}</bdi>
          </dt>
          <dd>{amountAt(key, item, tokens) ?? <Tree value={item} depth={depth + 1} tokens={tokens} />}</dd>
        </>
      ))}
    </dl>
  );
  if (depth < 2) return branches();
  return (
    <Folded
      summary={
        <summary>
          <Summary value={value} tokens={tokens} />
        </summary>
      }
    >
      {branches}
    </Folded>
  );
}
