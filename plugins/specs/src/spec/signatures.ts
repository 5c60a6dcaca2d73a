import type { ContractInterface, SpecField } from './model.js';

export interface Signature {
  readonly name: string;
  readonly text: string;
}

export type Section = 'functions' | 'events' | 'types';

function list(fields: readonly SpecField<string>[]): string {
  return fields.map(({ name, type }) => `${name}: ${type}`).join(', ');
}

/** What a function with these outputs returns. */
export function resultName(outputs: readonly string[]): string {
  return outputs.length > 1 ? `(${outputs.join(', ')})` : (outputs[0] ?? 'void');
}

/** One line for each declaration, without what does not bind its users, such as docs. */
export function signaturesOf(declared: ContractInterface): Record<Section, Signature[]> {
  const type = (keyword: string, name: string, members: string): Signature => ({
    name,
    text: `${keyword} ${name} { ${members} }`,
  });
  return {
    functions: declared.functions.map(({ name, inputs, outputs }) => ({
      name,
      text: `${name}(${list(inputs)}) -> ${resultName(outputs)}`,
    })),
    events: declared.events.map(({ name, params, data_format }) => {
      const placed = params.map((param) => `${list([param])} @${param.location}`);
      return { name, text: `${name}(${placed.join(', ')}) [${data_format}]` };
    }),
    types: [
      ...declared.structs.map(({ name, fields }) => type('struct', name, list(fields))),
      ...declared.unions.map(({ name, cases }) => {
        const choices = cases.map(({ name, types }) =>
          types.length ? `${name}(${types.join(', ')})` : name,
        );
        return type('union', name, choices.join(', '));
      }),
      ...declared.enums.map(({ name, cases }) =>
        type('enum', name, cases.map((pair) => pair.join(' = ')).join(', ')),
      ),
    ],
  };
}
