import { StarwakeError } from '../errors.js';
import type { Build } from '../projection/build.js';
import { PARKED_AFTER } from '../store/core-tables.js';
import { describeGap, Holdings } from '../store/holdings.js';
import { attempt, flushAll, recordFailure, settle } from './drafts.js';
import { inputOf, nextStep, readAhead } from './replay-input.js';
import type { Session } from './session.js';

/** The last ledger that a build may reach now: the log's cursor, or that of a plugin that it requires. */
export function limitOf(session: Session, build: Build): number {
  const required = build.projection.required.map(({ live }) => live.position(session.floor));
  return Math.min(session.cursor, ...required);
}

/**
 * Moves a build one step along the log, and says whether anything was done. The caller holds the lock of a
 * live build. `hurry` retries a failure at once, up to the point where the plugin is parked.
 */
export async function replayStep(session: Session, build: Build, hurry = false): Promise<boolean> {
  const from = build.position(session.floor) + 1;
  const to = Math.min(
    limitOf(session, build),
    from + build.span - 1,
    lastBeforeFailure(build, from, hurry),
    lastRepeated(build, from),
  );
  const isWaiting = build.waitsFor && build.waitsFor === build.waitsFor.projection.live;
  if (!session.isBound || build.isFrozen || isWaiting || from > to) return false;

  const holdings = await Holdings.load(session.store, session.log);
  const scope = String(build.scope);
  const holes = holdings.gaps(build.needs, { from, to });
  const queued = holes.length > 0 ? await session.queued() : [];
  const firstExpected = holes
    .flatMap((hole) => session.expected(hole, queued))
    .reduce((first, part) => Math.min(first, part.from), Infinity);
  if (firstExpected === from) return false;
  const step = await nextStep(session, build, { from, to: Math.min(to, firstExpected - 1) });
  const { range } = step;

  const crossed = holes.filter((candidate) => candidate.from <= range.to);
  const hole = crossed.find(({ kind }) => kind === 'events');
  if (hole && build.state.build === 'shadow' && !build.state.partial) {
    const { name } = build.plugin;
    const message = `The rebuild of ${name} needs ${describeGap(hole)}, which the log lacks. Add a source that has them, or run "starwake rebuild ${name} --partial".`;
    await recordFailure(
      session,
      build,
      range,
      new StarwakeError('log_has_holes', message, { plugin: name, ledger: hole.from }),
    );
    return true;
  }

  const input = await inputOf(session, build, step);
  const isPartial = crossed.length > 0 || skipsPruned(session, build);
  const draft = await attempt(session, build, range, { ...input, isPartial });
  if (typeof draft === 'string') return true;
  const canReadAhead = holes.length === 0 && range.to < to && String(build.scope) === scope;
  const [[results, revision]] = await Promise.all([
    session.revise((transaction, log) => flushAll(session, transaction, log, [draft])),
    canReadAhead && readAhead(session, build, { from: range.to + 1, to }),
  ]);
  await session.host.announce(revision, {
    events: [],
    cursor: session.cursor,
    plugins: await settle(session, results),
  });
  session.options.onProgress?.({
    subject: build.plugin.name,
    ledger: range.to,
    target: session.cursor,
    events: step.events.length,
  });
  return true;
}

/** Whether pruning has taken ledgers that the build has yet to see. */
export function skipsPruned({ log }: Session, { state, projection }: Build): boolean {
  const hasScope = projection.routing.scope.length > 0;
  return hasScope && log.pruned_below > Math.max(state.cursor + 1, log.start_ledger);
}

/** False while a build that has failed waits for its next try. */
export function isDue({ state: { failure }, retryAt }: Build, hurry: boolean): boolean {
  if (!failure) return true;
  return hurry ? retryAt === 0 || failure.count < PARKED_AFTER : Date.now() >= retryAt;
}

/** No step mixes ledgers that the live build has handled with new ones, so `beforeWrite` sees one kind. */
function lastRepeated({ projection: { live, hasDurableTables } }: Build, from: number): number {
  return hasDurableTables && from <= live.state.cursor ? live.state.cursor : Infinity;
}

/** A failed build first comes up to the ledger that it failed at, and then waits for its next try. */
function lastBeforeFailure(build: Build, from: number, hurry: boolean): number {
  const ledger = Math.max(build.state.failure?.ledger ?? from, from);
  return ledger === from && isDue(build, hurry) ? Infinity : ledger - 1;
}
