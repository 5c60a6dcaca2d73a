import { StrKey, xdr } from '@stellar/stellar-sdk';
import { addressOf, toValue } from './scval.js';
import type { RawTransaction } from './source.js';

export interface Frame {
  readonly contractId: string;
  readonly function: string;
  readonly scArgs: readonly xdr.ScVal[];
  /** Null unless it took effect. */
  scResult: xdr.ScVal | null;
  readonly depth: number;
  readonly caller: string | null;
}

/** A trace has Void for no arguments, the bare value for one, and a Vec for more. */
function argumentsIn(data: xdr.ScVal): readonly xdr.ScVal[] {
  if (data.type === 'scvVoid') return [];
  return data.type === 'scvVec' && data.vec && data.vec.length > 1 ? data.vec : [data];
}

function rootOf(call: xdr.InvokeContractArgs, { returnValue }: RawTransaction): Frame {
  return {
    contractId: addressOf(xdr.ScVal.scvAddress(call.contractAddress)) as string,
    function: toValue(xdr.ScVal.scvSymbol(call.functionName)) as string,
    scArgs: call.args,
    scResult: returnValue === null ? null : xdr.ScVal.fromXdr(returnValue, 'base64'),
    depth: 0,
    caller: null,
  };
}

/** The calls in a trace. A frame that fails has no return, so each event also ends the frames above its contract's. */
function innerFrames(trace: readonly string[], root: Frame | undefined, isSuccessful: boolean): Frame[] {
  const frames: Frame[] = [];
  const stack: Frame[] = [];
  for (const encoded of trace) {
    const { event, inSuccessfulContractCall } = xdr.DiagnosticEvent.fromXdr(Buffer.from(encoded, 'base64'));
    const { topics, data } = event.body.value;
    const [kind, callee, name] = topics;
    const contract = event.contractId && StrKey.encodeContract(event.contractId.toXdr());
    const isCall = kind !== undefined && toValue(kind) === 'fn_call';
    // The name tells a contract's frame from that of its own `__check_auth`, which may lie failed above it.
    const isOwn = (frame: Frame): boolean =>
      frame.contractId === contract &&
      (isCall || (callee !== undefined && frame.function === toValue(callee)));
    stack.length = stack.findLastIndex(isOwn) + 1;

    if (!isCall) {
      const frame = stack.pop();
      if (frame && frame !== root && isSuccessful && inSuccessfulContractCall) frame.scResult = data;
    } else if (root && encoded === trace[0] && stack.length === 0) {
      stack.push(root);
    } else if (callee?.type === 'scvBytes' && name) {
      const frame = {
        contractId: StrKey.encodeContract(callee.bytes.value),
        function: toValue(name) as string,
        scArgs: argumentsIn(data),
        scResult: null,
        depth: (stack.at(-1)?.depth ?? 0) + 1,
        caller: contract,
      };
      frames.push(frame);
      stack.push(frame);
    }
  }
  return frames;
}

/** A transaction's calls in the order of entry, and whether those are all. The first is exact without a trace. */
export function framesOf(
  operation: xdr.OperationBody | undefined,
  raw: RawTransaction,
  isSuccessful: boolean,
): { frames: Frame[]; isWhole: boolean } {
  if (operation?.type !== 'invokeHostFunction') return { frames: [], isWhole: true };
  const { hostFunction } = operation.invokeHostFunctionOp;
  const root =
    hostFunction.type === 'hostFunctionTypeInvokeContract'
      ? rootOf(hostFunction.invokeContract, raw)
      : undefined;
  return {
    frames: [...(root ? [root] : []), ...innerFrames(raw.trace ?? [], root, isSuccessful)],
    isWhole: raw.trace !== null,
  };
}
