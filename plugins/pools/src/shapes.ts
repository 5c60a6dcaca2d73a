import { addressOf, type ContractEvent, toValue } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';

/** Reads a value of one shape, and gives undefined for any other. */
export type Shape<T> = (value: xdr.ScVal | undefined) => T | undefined;

type Read<Shapes> = { -readonly [N in keyof Shapes]: Shapes[N] extends Shape<infer T> ? T : never };

function integer(type: xdr.ScVal['type'], { signed = false } = {}): Shape<bigint> {
  return (value) => {
    const number = value?.type === type ? BigInt(toValue(value) as bigint | number) : undefined;
    return number !== undefined && (signed || number >= 0n) ? number : undefined;
  };
}

/** An i128 that is not negative, as every real amount is. */
export const amount = integer('scvI128');
export const i128 = integer('scvI128', { signed: true });
export const i32 = integer('scvI32', { signed: true });
export const u32 = integer('scvU32');
export const u128 = integer('scvU128');
export const u256 = integer('scvU256');

export const anything: Shape<xdr.ScVal> = (value) => value;
export const address: Shape<string> = (value) => addressOf(value) ?? undefined;
export const contract: Shape<string> = (value) =>
  address(value)?.startsWith('C') ? address(value) : undefined;
export const symbol: Shape<string> = (value) =>
  value?.type === 'scvSymbol' ? (toValue(value) as string) : undefined;
export const string: Shape<string> = (value) =>
  value?.type === 'scvString' ? (toValue(value) as string) : undefined;

/** Reads every item, or none. */
export function each<T>(shape: Shape<T>, items: readonly xdr.ScVal[]): T[] | undefined {
  const read = items.map(shape);
  return read.includes(undefined) ? undefined : (read as T[]);
}

export function list<T>(shape: Shape<T>): Shape<T[]> {
  return (value) => (value?.type === 'scvVec' ? each(shape, value.vec ?? []) : undefined);
}

function inOrder<const S extends readonly Shape<unknown>[]>(
  shapes: S,
  items: readonly xdr.ScVal[],
): Read<S> | undefined {
  if (items.length !== shapes.length) return undefined;
  const read = shapes.map((shape, position) => shape(items[position]));
  return read.includes(undefined) ? undefined : (read as Read<S>);
}

export function tuple<const S extends readonly Shape<unknown>[]>(...shapes: S): Shape<Read<S>> {
  return (value) => (value?.type === 'scvVec' ? inOrder(shapes, value.vec ?? []) : undefined);
}

/** Further fields are allowed, since an upgrade may add some. */
export function struct<S extends Record<string, Shape<unknown>>>(shapes: S): Shape<Read<S>> {
  return (value) => {
    if (value?.type !== 'scvMap') return undefined;
    const fields = new Map((value.map ?? []).map(({ key, val }) => [symbol(key), val]));
    const read = Object.entries(shapes).map(([name, shape]) => [name, shape(fields.get(name))] as const);
    return read.some(([, field]) => field === undefined) ? undefined : (Object.fromEntries(read) as Read<S>);
  };
}

/** An event's topics, if it has exactly these. */
export function topicsOf<const S extends readonly Shape<unknown>[]>(
  event: ContractEvent,
  ...shapes: S
): Read<S> | undefined {
  return inOrder(shapes, event.scTopics);
}
