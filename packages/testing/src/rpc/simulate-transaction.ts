import type { ContractCall } from '@starwake/core';
import { Address, SorobanDataBuilder, xdr } from '@stellar/stellar-sdk';
import { toBase64 } from '../chain/script.js';
import { historyOf } from '../chain/simulated-chain.js';
import { checkFormat, type Params, readText, type RpcNode } from './params.js';

/** The call in an envelope, or the reason for refusing it. */
function readCall(text: string): ContractCall | string {
  if (!xdr.TransactionEnvelope.validateXdr(text, 'base64')) return 'Could not unmarshal transaction';
  const envelope = xdr.TransactionEnvelope.fromXdr(text, 'base64');
  const { tx } =
    envelope.type === 'envelopeTypeTxFeeBump' ? envelope.feeBump.tx.innerTx.value : envelope.value;
  const [operation, ...others] = tx.operations;
  if (!operation || others.length > 0) return 'Transaction contains more than one operation';
  if (tx.memo.type !== 'memoNone')
    return 'Transaction contains a memo. Soroban transactions do not support memos.';

  const invoked = operation.body.type === 'invokeHostFunction' ? operation.body.value.hostFunction : null;
  if (invoked?.type !== 'hostFunctionTypeInvokeContract') return 'The simulated RPC runs only contract calls';
  const { contractAddress, functionName, args } = invoked.value;
  return {
    contract: Address.fromScAddress(contractAddress).toString(),
    function: functionName.toString(),
    args,
  };
}

/** A failure is a normal result that holds an `error`. */
export function simulateTransaction(params: Params, { chain, latest }: RpcNode): object {
  const call = readCall(readText(params.transaction, 'transaction'));
  checkFormat(params);
  if (typeof call === 'string') return { error: call, latestLedger: 0 };
  const outcome = historyOf(chain).state.call(call);
  if ('error' in outcome) return { error: outcome.error, latestLedger: latest };
  return {
    transactionData: toBase64(new SorobanDataBuilder().setReadOnly([...outcome.footprint]).build()),
    minResourceFee: '0',
    results: [{ auth: [], xdr: outcome.value }],
    latestLedger: latest,
  };
}
