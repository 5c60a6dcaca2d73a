import { decodeAll } from '../decode/decode-all.js';
import { type DecodedEvent, isEventName } from '../decode/decoder.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { Build } from '../projection/build.js';
import { readFindings } from '../projection/findings.js';
import type { Input } from '../projection/handle.js';
import { endOfStep, readChanges, readEvents } from '../store/log-reader.js';
import type { Session } from './session.js';

/** The events of one step of a replay. */
export interface Step {
  readonly range: LedgerRange;
  /** Without those that no handler can come upon. */
  readonly events: readonly DecodedEvent[];
}

/** Each build's next step, with the scope that it was read for. */
const readEarly = new WeakMap<Build, Step & { readonly scope: string }>();

/** The first step of these ledgers. One that was read ahead serves once, and only if it still fits. */
export async function nextStep(session: Session, build: Build, ledgers: LedgerRange): Promise<Step> {
  const early = readEarly.get(build);
  readEarly.delete(build);
  if (
    early?.range.from === ledgers.from &&
    early.range.to <= ledgers.to &&
    early.scope === String(build.scope)
  )
    return early;
  const range = { from: ledgers.from, to: await endOfStep(session.store, ledgers) };
  const hasEvents = build.plugin.subscriptions.length > 0;
  const events = hasEvents ? await readEvents(session.store, range, build.scope, namesWanted(build)) : [];
  return { range, events: await decodeAll(events) };
}

/** The log must already be whole over these ledgers, so that a later read would find nothing more. */
export async function readAhead(session: Session, build: Build, ledgers: LedgerRange): Promise<void> {
  const scope = String(build.scope);
  // After a failure the step is read again when it is due, and the error is reported then.
  const step = await nextStep(session, build, ledgers).catch(() => undefined);
  if (step) readEarly.set(build, { ...step, scope });
}

export async function inputOf({ store }: Session, build: Build, { range, events }: Step): Promise<Input> {
  const { name, entrySubscriptions } = build.plugin;
  const { cursor, build: kind } = build.state;
  return {
    events,
    changes: entrySubscriptions.length > 0 ? await readChanges(store, range) : [],
    // The live build applied each finding when it was made.
    findings:
      kind === 'shadow' ? await readFindings(store, name, { from: cursor && range.from, to: range.to }) : [],
  };
}

/** The first topics that a plugin subscribes to. Undefined if the log's `event_name` cannot stand for them. */
function namesWanted({ plugin }: Build): string[] | undefined {
  const names = plugin.subscriptions.map(({ topics }) => topics?.[0]);
  return names.every(isEventName) ? [...new Set(names)] : undefined;
}
