import type { ContractInterface, ContractSpec, SpecField, SpecType } from './model.js';

// Every enriched event shows the names of its types, and an untrusted one can be as long as an interface.
const names = new WeakMap<SpecType, string>();

/** A type as interfaces spell it: `Map<Symbol, Vec<i128>>`. */
export function typeName(type: SpecType): string {
  let name = names.get(type);
  if (name === undefined) names.set(type, (name = spell(type)));
  return name;
}

function spell(type: SpecType): string {
  switch (type.kind) {
    case 'BytesN':
      return `BytesN<${type.length}>`;
    case 'Option':
    case 'Vec':
      return `${type.kind}<${spell(type.item)}>`;
    case 'Result':
      return `Result<${spell(type.ok)}, ${spell(type.error)}>`;
    case 'Map':
      return `Map<${spell(type.key)}, ${spell(type.value)}>`;
    case 'tuple':
      return `(${type.items.map(spell).join(', ')})`;
    case 'named':
      return type.name;
    default:
      return type.kind;
  }
}

function spelled<Field extends SpecField>(field: Field): Omit<Field, 'type'> & { type: string } {
  return { ...field, type: typeName(field.type) };
}

/** The JSON that the tables and routes show. It leaves out error enums. */
export function interfaceOf({ functions, events, structs, unions, enums }: ContractSpec): ContractInterface {
  return {
    functions: functions.map((declared) => ({
      ...declared,
      inputs: declared.inputs.map(spelled),
      outputs: declared.outputs.map(typeName),
    })),
    events: events.map((declared) => ({ ...declared, params: declared.params.map(spelled) })),
    structs: structs.map(({ name, fields }) => ({ name, fields: fields.map(spelled) })),
    unions: unions.map(({ name, cases }) => ({
      name,
      cases: cases.map((choice) => ({ name: choice.name, types: choice.types.map(typeName) })),
    })),
    enums,
  };
}

export const emptyInterface: ContractInterface = {
  functions: [],
  events: [],
  structs: [],
  unions: [],
  enums: [],
};
