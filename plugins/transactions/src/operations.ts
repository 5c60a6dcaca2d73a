import { createHash } from 'node:crypto';
import type { Json, Operation } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { OperationRow } from './tables.js';

/** `invokeHostFunction` becomes `invoke_host_function`. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Leaves out what is large: code, permissions, and the arguments that `contract_calls` has. */
function hostFunctionDetails(host: xdr.HostFunction): Json {
  if (host.type === 'hostFunctionTypeUploadContractWasm')
    return { upload_contract_wasm: { wasm_hash: createHash('sha256').update(host.wasm).digest('hex') } };
  return host.type === 'hostFunctionTypeInvokeContract' ? { invoke_contract: {} } : (host.toJson() as Json);
}

function detailsOf(body: xdr.OperationBody): Json {
  try {
    if (body.type === 'invokeHostFunction')
      return hostFunctionDetails(body.invokeHostFunctionOp.hostFunction);
    const json = body.toJson();
    return typeof json === 'string' ? {} : (Object.values(json as object)[0] as Json);
  } catch {
    // Anyone can send a value that is newer than the SDK's JSON.
    return { _xdr: body.toXdr('base64') };
  }
}

export function operationColumns(
  operation: Operation,
): Omit<OperationRow, 'tx_hash' | 'ledger' | 'successful'> {
  const { index, type, sourceAccount, sourceMuxed, body, result } = operation;
  const outcome = result?.type === 'opInner' ? result.tr.value : result;
  return {
    op_index: index,
    type: snakeCase(type),
    source_account: sourceAccount,
    source_muxed: sourceMuxed,
    details: detailsOf(body),
    result_code: outcome && snakeCase(outcome.type),
  };
}
