import { sampleOfFields } from '../codegen/rendered.js';
import { block } from '../codegen/source-text.js';
import type { TablePlan } from './table-plan.js';

const SAMPLE_DEPTH = 4;
const ANY_CONTRACT = 'CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABSC4';

/** The events on which `starwake check` runs a new package. */
export function fixtureCode(plans: readonly TablePlan[]): string {
  const samples = plans.flatMap(({ event }) => {
    const params = sampleOfFields(event.variants[0]?.fields ?? [], SAMPLE_DEPTH);
    return params ? `contract.encode('${event.name}', ${params}),` : [];
  });
  return `// Made-up events for "starwake check". "starwake record" saves real ones beside this file.
${plans.length > 0 ? "import { contract } from '../src/contract.gen.js';\n" : ''}
const id = '${ANY_CONTRACT}';
const samples = ${block(plans.length > 0 ? samples : ["{ topics: ['hello'] },"], '[', ']')};

// Each comes twice, so that a handler meets the rows that it wrote before.
export default [...samples, ...samples].map((sample) => ({ contract: id, ...sample }));
`;
}
