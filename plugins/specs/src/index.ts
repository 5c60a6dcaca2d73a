export { fetchSpec } from './spec-store.js';
export { specs as default } from './plugin.js';
export { specFromWasm, specFromXdr } from './spec/from-wasm.js';
export { interfaceOf } from './spec/interface.js';
export { type EnrichedEvent, type EventMatch, matchEvent } from './spec/match-event.js';
export type {
  ContractInterface,
  ContractSpec,
  InterfaceDiff,
  SpecEvent,
  SpecField,
  SpecFunction,
  SpecType,
} from './spec/model.js';
export { specs as contractSpecs, versions as specVersions } from './tables.js';
