export type { RpcEvent } from './chain/script.js';
export {
  call,
  event,
  type ScriptedCall,
  type ScriptedEvent,
  type ScriptedTransaction,
  type Topic,
  upgradeEvent,
} from './chain/script.js';
export { type ChainOptions, type ClosedLedger, SimulatedChain } from './chain/simulated-chain.js';
export type { CallOutcome, CallStub, RpcEntry } from './chain/state.js';

export { checkPlugin, type CheckOptions, type CheckReport, type CheckResult } from './check/check-plugin.js';

export { cast, demoCheckmateContract, demoIlnContract, Token } from './demo/scene.js';
export { type DemoNetwork, type DemoNetworkOptions, startDemoNetwork } from './demo/demo-network.js';
export { generateChain } from './demo/demo-network.js';
export { Random } from './demo/scene.js';
export type { Moment, Scene, Stage } from './demo/scene.js';

export { type Fixture, loadFixture } from './harness/fixture.js';
export { createHarness, Harness, type HarnessOptions } from './harness/harness.js';
export type { LogLine } from './harness/harness.js';
export { wholeScans } from './harness/whole-scans.js';

export { ledgerMeta } from './meta/ledger-meta.js';
export { type LakeOptions, writeLake } from './meta/write-lake.js';

export type { Fault, FaultRule, HeldRequest, RpcRequest } from './rpc/faults.js';
export { type SimulatedRpc, type SimulatedRpcOptions, startSimulatedRpc } from './rpc/server.js';

export { dex } from './scenes/amm-events.js';

export { account, assetContract, contract } from './values/addresses.js';
export { entry, type InstanceOptions } from './values/entry.js';
export { type MapFields, type RawValue, sc } from './values/sc.js';
export { spec } from './values/spec.js';
export { wasmHash, wasmWithSpec } from './values/wasm.js';
