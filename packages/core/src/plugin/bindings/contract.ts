import type { xdr } from '@stellar/stellar-sdk';
import type { Logger } from '../../base/logger.js';
import type { Chain } from '../../stellar/chain.js';
import type { ContractEvent } from '../../stellar/events.js';
import type { Call } from '../../stellar/transactions.js';
import type { Tables } from '../../tables/table.js';
import type {
  CallHandler,
  CallSubscription,
  ContractFilter,
  EventHandler,
  HandlerContext,
  Subscription,
} from '../handlers.js';
import {
  callTyped,
  type Codec,
  type EventLayout,
  readCall,
  type Signatures,
  type TypedCallResult,
  writeArguments,
  writeByFirst,
} from './codec.js';

type Layouts<Events> = { readonly [Name in keyof Events]: readonly EventLayout<Events[Name]>[] };
type TypeOf<C> = C extends Codec<infer T> ? T : never;
type ArgsOf<S> = S extends { readonly inputs: infer Inputs }
  ? { readonly [Name in keyof Inputs]: TypeOf<Inputs[Name]> }
  : never;
type ResultOf<S> = S extends { readonly output: infer Output } ? TypeOf<Output> : never;
type Method<S> = (
  ...args: Record<never, never> extends ArgsOf<S> ? [args?: ArgsOf<S>] : [args: ArgsOf<S>]
) => Promise<TypedCallResult<ResultOf<S>>>;

type NamesIn<Union> = Union extends unknown ? keyof Union : never;
/** Naming what a version lacks lets a handler test for it. */
type Completed<Union, All = Union> = Union extends unknown
  ? Union & { readonly [Name in Exclude<NamesIn<All>, keyof Union>]?: undefined }
  : never;

/** The arguments of one function of a generated contract: `Arguments<typeof contract, 'swap'>`. */
export type Arguments<
  C extends { invocations(...args: never[]): unknown },
  Name extends keyof ReturnType<C['invocations']>,
> = ReturnType<C['invocations']>[Name] extends (
  handler: infer Handler extends (...args: never[]) => unknown,
) => void
  ? Parameters<Handler>[0]
  : never;

/** A call whose `result` has the declared type. It is null unless the call was successful. */
export type TypedCall<Result> = Omit<Call, 'result'> & { readonly result: Result | null };

/** Typed access to the contracts that share an interface. */
export interface Contract<Events, Functions extends Readonly<Record<string, Signatures>>> {
  /** One function for each event, which subscribes a handler. An event of another shape is skipped. */
  events<T extends Tables>(
    subscribe: (subscription: Subscription<T>, handler: EventHandler<T>) => void,
    filter?: ContractFilter,
  ): {
    readonly [Name in keyof Events]: (
      handler: (params: Events[Name], event: ContractEvent, context: HandlerContext<T>) => unknown,
    ) => void;
  };
  /** One function for each of the contract's, which subscribes a handler to its calls. Other arguments are skipped. */
  invocations<T extends Tables>(
    subscribeToCalls: (subscription: CallSubscription, handler: CallHandler<T>) => void,
    filter?: Omit<CallSubscription, 'functions'>,
  ): {
    readonly [Name in keyof Functions]: (
      handler: (
        args: Completed<ArgsOf<Functions[Name][number]>>,
        call: TypedCall<ResultOf<Functions[Name][number]>>,
        context: HandlerContext<T>,
      ) => unknown,
    ) => void;
  };
  /** One function for each of the contract's, which simulates a call. None of them throws. */
  calls(
    chain: Chain,
    contract: string,
  ): { readonly [Name in keyof Functions]: Method<Functions[Name][number]> };
  /** The topics and data of an event, for tests. */
  encode<Name extends keyof Events>(
    name: Name,
    params: Events[Name],
  ): { topics: xdr.ScVal[]; data: xdr.ScVal };
  /** A call and what it returns, for tests. */
  encodeCall<Name extends keyof Functions & string>(
    name: Name,
    args: ArgsOf<Functions[Name][number]>,
    result: ResultOf<Functions[Name][number]>,
  ): { function: string; args: xdr.ScVal[]; result: xdr.ScVal };
}

type Versions = readonly EventLayout<unknown>[];

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value, name)]));
}

/** The reading that leaves least unexplained, and then the first. */
function bestFit(
  layouts: Versions,
  { scTopics, scValue }: ContractEvent,
): ReturnType<Versions[number]['read']> {
  return layouts
    .flatMap((layout) => layout.read(scTopics, scValue) ?? [])
    .sort((a, b) => a.surplus - b.surplus)[0];
}

function sharedPrefix([first, ...others]: Versions): string[] {
  const prefix = first?.prefix ?? [];
  const end = prefix.findIndex((text, at) => others.some((other) => other.prefix[at] !== text));
  return prefix.slice(0, end < 0 ? undefined : end);
}

function warnOnce(name: string): (input: ContractEvent | Call, log: Logger) => void {
  let hasWarned = false;
  return ({ id, contractId }, log) => {
    if (hasWarned) return;
    hasWarned = true;
    log.warn(
      `Skipped ${id} of ${contractId}, which does not have the shape of "${name}". If the ` +
        `contract was upgraded, run "starwake codegen" and rebuild. Further ones are skipped silently.`,
    );
  };
}

/** Called by the code that `starwake codegen` writes. */
export function defineContract<
  Events,
  const Functions extends Readonly<Record<string, Signatures>>,
>(declared: { events: Layouts<Events>; functions: Functions }): Contract<Events, Functions> {
  const events = declared.events as Readonly<Record<string, Versions>>;
  const all = Object.values(events).flat();
  return {
    events: (subscribe, filter) =>
      mapValues(events, (layouts, name) => (handler: (...args: unknown[]) => unknown) => {
        const topics = sharedPrefix(layouts);
        const skip = warnOnce(name);
        subscribe({ ...filter, type: 'contract', topics }, (event, context) => {
          const fit = bestFit(layouts, event);
          const best = fit?.surplus === 0 ? fit : bestFit(all, event);
          if (fit && fit.surplus === best?.surplus) return handler(fit.params, event, context);
          return best ? undefined : skip(event, context.log);
        });
      }) as never,
    invocations: (subscribeToCalls, filter) =>
      mapValues(declared.functions, (signatures, name) => (handler: (...args: unknown[]) => unknown) => {
        const skip = warnOnce(name);
        subscribeToCalls({ ...filter, functions: [name] }, (call, context) => {
          const read = readCall(signatures, call);
          // Anyone can send a call with other arguments, but it then fails.
          if (!read) return call.successful ? skip(call, context.log) : undefined;
          return handler(read.args, { ...call, transaction: call.transaction, result: read.result }, context);
        });
      }) as never,
    calls: (chain, contract) =>
      mapValues(
        declared.functions,
        (signatures, name) =>
          (args: object = {}) =>
            callTyped(chain, { contract, function: name }, signatures, args),
      ) as never,
    encodeCall(name, args, result) {
      const signatures = declared.functions[name] as Signatures;
      return {
        function: name,
        args: writeArguments(signatures, args),
        result: writeByFirst(signatures, ({ output }) => output.write(result)),
      };
    },
    encode(name, params) {
      const size = Object.values(params as object).filter((value) => value !== undefined).length;
      return writeByFirst(declared.events[name], (layout) => {
        const written = layout.write(params);
        const read = layout.read(written.topics, written.data)?.params ?? {};
        if (Object.keys(read).length !== size)
          throw new TypeError(`These are not the parameters of ${String(name)}.`);
        return written;
      });
    },
  };
}
