import type { Signature } from './calls.js';
import { type Codecs, containers } from './containers.js';
import { type EventLayout, layout } from './layout.js';
import { type Codec, scalars } from './scalars.js';

/** The parts from which `starwake codegen` describes a contract. */
export const codec = {
  ...scalars,
  ...containers,
  layout,
  /** The layouts that an event has had, newest first. */
  event: <Params>(...layouts: EventLayout<Params>[]): readonly EventLayout<Params>[] => layouts,
  signature: <Args, Result>(inputs: Codecs<Args>, output: Codec<Result>): Signature<Args, Result> => ({
    inputs,
    output,
  }),
};
