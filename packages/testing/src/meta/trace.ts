import { StrKey, xdr } from '@stellar/stellar-sdk';
import type { ScriptedCall } from '../chain/script.js';
import { sc } from '../values/sc.js';

function diagnostic(
  contract: string | null,
  topics: xdr.ScVal[],
  data: xdr.ScVal,
  isKept: boolean,
): xdr.DiagnosticEvent {
  const event = new xdr.ContractEvent({
    ext: xdr.ExtensionPoint.v0(),
    contractId: contract === null ? null : new xdr.ContractId(StrKey.decodeContract(contract)),
    type: xdr.ContractEventType.diagnostic,
    body: xdr.ContractEventBody.v0(new xdr.ContractEventV0({ topics, data })),
  });
  return new xdr.DiagnosticEvent({ inSuccessfulContractCall: isKept, event });
}

/** The events that the host writes for a call. One that fails has no return, and undoes those inside it. */
export function traceOf(
  call: ScriptedCall,
  caller: string | null = null,
  isKept = true,
): xdr.DiagnosticEvent[] {
  const { contract, args = [], result = sc.void(), calls = [], fails = false } = call;
  const [callee, name] = [xdr.ScVal.scvBytes(StrKey.decodeContract(contract)), sc.symbol(call.function)];
  const data = args.length > 1 ? xdr.ScVal.scvVec([...args]) : (args[0] ?? sc.void());
  return [
    diagnostic(caller, [sc.symbol('fn_call'), callee, name], data, isKept),
    ...calls.flatMap((inner) => traceOf(inner, contract, isKept && !fails)),
    ...(fails ? [] : [diagnostic(contract, [sc.symbol('fn_return'), name], result, isKept)]),
  ];
}
