import { keyRefusal } from '../data/api.js';
import { frozen, parked, type Report } from '../data/freshness.js';
import { counted, formatCount } from '../format.js';
import { Badge, Card, type Child, Empty } from './layout.js';
import { IdLink } from './values.js';

const SHOWN_GAPS = 5;
const tones: Readonly<Record<string, string>> = { live: 'good', parked: 'bad', unconfigured: '' };

/** On every page, what has stopped and why. */
export function FrozenBanner(): Child {
  if (keyRefusal.value || (!frozen.value && parked.value.length === 0)) return null;
  return (
    <ul class="problems bad" role="alert">
      {frozen.value && (
        <li>
          <strong>This data is frozen:</strong> {frozen.value.replace(/\.?$/, '.')}
        </li>
      )}
      {parked.value.map(({ name, cursor, error }) => (
        <li key={name}>
          <strong>The tables of {name} are frozen</strong> at ledger {formatCount(cursor)}: the plugin is
          parked, since it keeps failing. {error?.message}
        </li>
      ))}
    </ul>
  );
}

function Tile({ label, figure, children }: { label: string; figure: string; children: Child }): Child {
  return (
    <div class="card tile">
      <span class="faint">{label}</span>
      <strong>{figure}</strong>
      <span class="note">{children}</span>
    </div>
  );
}

function gapLine({ from, to, contracts }: Report['gaps'][number]): string {
  const scope =
    contracts === 'all'
      ? 'all contracts'
      : contracts.length > 0
        ? counted(contracts.length, 'contract')
        : 'followed addresses';
  return `Ledgers ${formatCount(from)} to ${formatCount(to)} are missing for ${scope}.`;
}

export function SyncStatus({ report: { log, gaps, network } }: { report: Report }): Child {
  if (!log)
    return (
      <Card>
        <Empty title="Nothing is indexed yet">
          Run <code>starwake start</code> with a source.
        </Empty>
      </Card>
    );
  const { cursor, tip, floor, lag } = log;
  const length = Math.max(1, tip - floor + 1);
  const percent = lag > 0 ? Math.floor((Math.max(0, cursor - floor + 1) / length) * 1000) / 10 : 100;
  const stretch = (tone: string, from: number, to: number): Child => (
    <rect
      class={tone}
      x={`${((from - floor) / length) * 100}%`}
      width={`${Math.max(0.5, ((to - from + 1) / length) * 100)}%`}
      height="100%"
    />
  );
  const holes = gaps.length > 0 ? counted(gaps.length, 'gap') : 'no gaps';
  const stopped = frozen.value ? 'Frozen' : parked.value.length > 0 && 'Partly frozen';
  return (
    <>
      {gaps.length > 0 && (
        <ul class="problems">
          {gaps.slice(0, SHOWN_GAPS).map((gap) => (
            <li>{gapLine(gap)}</li>
          ))}
          {gaps.length > SHOWN_GAPS && <li>"starwake status" lists all {gaps.length} gaps.</li>}
        </ul>
      )}
      <div class="tiles">
        <Tile label="Latest ledger" figure={formatCount(cursor)}>
          indexed from {formatCount(floor)}
        </Tile>
        <Tile label="Lag" figure={frozen.value ? 'Unknown' : counted(lag, 'ledger')}>
          {frozen.value
            ? `the last tip seen is ${formatCount(tip)}`
            : lag === 0
              ? 'at the tip of the source'
              : `the tip is ${formatCount(tip)}`}
        </Tile>
        <Tile label="Events indexed" figure={formatCount(log.eventsIngested)}>
          on the {network} network
        </Tile>
        <Tile label={`${stopped ? 'Progress' : 'Synced'}, ${holes}`} figure={stopped || `${percent}%`}>
          <svg class="progress" role="img" aria-label="Ledgers held, with any gaps">
            {stretch(stopped ? 'warn' : 'good', floor, cursor)}
            {gaps.map(({ from, to }) => stretch('bad', from, to))}
          </svg>
        </Tile>
      </div>
    </>
  );
}

export function PluginStates({ report: { plugins } }: { report: Report }): Child {
  if (plugins.length === 0)
    return <Empty title="No plugin indexes events">The log holds them raw. Try sep41 for tokens.</Empty>;
  const troubledFirst = plugins.toSorted((a, b) => Number(!a.error) - Number(!b.error));
  return (
    <ul class="lines plugins">
      {troubledFirst.map(({ name, state, error, stale, partial, cursor, rebuildCursor }) => (
        <li key={name}>
          <strong>{name}</strong>
          {stale && <Badge tone="warn">stale</Badge>}
          {partial && <Badge tone="warn">partial</Badge>}
          {state !== 'live' && <span class="faint number">at {formatCount(rebuildCursor ?? cursor)}</span>}
          {state === 'live' && frozen.value ? (
            <span class="pulse">frozen</span>
          ) : (
            <span class={`pulse ${tones[state] ?? 'warn'}`}>{state}</span>
          )}
          {error && (
            <p class="error">
              {error.message} {error.eventId && <IdLink id={error.eventId} />}
              {state === 'parked' &&
                ' Fix the cause and restart the indexer. The plugin goes on from where it stopped.'}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
