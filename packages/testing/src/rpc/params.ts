import type { SimulatedChain } from '../chain/simulated-chain.js';

export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: string,
  ) {
    super(message);
  }
}

export type Params = Readonly<Record<string, unknown>>;

/** The node that answers one request, as faults have left it. */
export interface RpcNode {
  readonly chain: SimulatedChain;
  readonly oldest: number;
  readonly latest: number;
  readonly scanWindow: number;
  readonly maxEventsLimit: number;
  /** What a gateway lowers a page's limit to. */
  readonly limitCap: number;
}

/** A request that does not fit the method's types. */
export function malformed(detail: string): RpcError {
  return new RpcError(INVALID_PARAMS, 'invalid parameters', detail);
}

export function isObject(value: unknown): value is Params {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// As in the real server, a field that is null or missing has its type's zero value.
function reader<Type>(
  type: string,
  fits: (value: unknown) => boolean,
  zero: Type,
): (value: unknown, name: string) => Type {
  return (value, name) => {
    if (value === undefined || value === null) return zero;
    if (!fits(value)) throw malformed(`json: cannot unmarshal ${name} into a value of type ${type}`);
    return value as Type;
  };
}

export const readObject = reader<Params>('object', isObject, {});
export const readList = reader<readonly unknown[]>('array', Array.isArray, []);
export const readText = reader<string>('string', (value) => typeof value === 'string', '');
export const readUint = reader<number>(
  'uint32',
  (value) => typeof value === 'number' && value >>> 0 === value,
  0,
);

export function checkFormat(params: Params, code = INVALID_PARAMS): void {
  const format = readText(params.xdrFormat, 'xdrFormat');
  if (format === 'json') throw new RpcError(code, "the simulated RPC serves only the 'base64' xdrFormat");
  if (format !== '' && format !== 'base64') {
    throw new RpcError(code, `got '${format}': expected base64, json for optional 'xdrFormat'`);
  }
}

/** What the node holds. Some methods give close times as strings, and others as numbers. */
export function extentOf({ chain, oldest, latest }: RpcNode, format: (time: number) => unknown): object {
  return {
    latestLedger: latest,
    oldestLedger: oldest,
    latestLedgerCloseTime: format(chain.closeTime(latest)),
    oldestLedgerCloseTime: format(chain.closeTime(oldest)),
  };
}
