import { emptyInterface } from './interface.js';
import type { ContractInterface, DiffSection, InterfaceDiff, SpecField } from './model.js';

interface Signature {
  readonly name: string;
  readonly text: string;
}

type Section = 'functions' | 'events' | 'types';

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

/** Anything removed or changed is breaking. So is a side that is null, for unknown: nothing vouches for it. */
export function diffInterfaces(from: ContractInterface | null, to: ContractInterface | null): InterfaceDiff {
  if (!from || !to) {
    const summary = [`the ${to ? 'old' : 'new'} interface is unknown`];
    return { ...diffInterfaces(emptyInterface, emptyInterface), breaking: true, summary };
  }
  const [before, after] = [signaturesOf(from), signaturesOf(to)];
  const functions = diffSection(before.functions, after.functions);
  const events = diffSection(before.events, after.events);
  const types = diffSection(before.types, after.types);
  return {
    breaking: [functions, events, types].some(({ removed, changed }) => removed.length + changed.length > 0),
    summary: [
      ...summarise('function', functions),
      ...summarise('event', events),
      ...summarise('type', types),
    ],
    functions,
    events,
    types,
  };
}

/** Several events may share a name, so equal signatures pair off first, and what is left pairs by name. */
function diffSection(before: readonly Signature[], after: readonly Signature[]): DiffSection {
  const arrivals = missingFrom(before, after);
  const byName = new Map<string, Signature[]>();
  for (const arrival of arrivals.toReversed())
    if (!byName.get(arrival.name)?.push(arrival)) byName.set(arrival.name, [arrival]);
  const added = new Set(arrivals);
  const removed: string[] = [];
  const changed: DiffSection['changed'][number][] = [];
  for (const { name, text } of missingFrom(after, before)) {
    const successor = byName.get(name)?.pop();
    if (successor && added.delete(successor)) changed.push({ name, from: text, to: successor.text });
    else removed.push(text);
  }
  return { added: [...added].map(({ text }) => text), removed, changed };
}

function missingFrom(others: readonly Signature[], signatures: readonly Signature[]): Signature[] {
  const texts = new Set(others.map(({ text }) => text));
  return signatures
    .filter(({ text }) => !texts.has(text))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

function summarise(kind: string, { added, removed, changed }: DiffSection): string[] {
  return [
    ...removed.map((text) => `removed ${kind} ${text}`),
    ...changed.map(({ name, from, to }) => `changed ${kind} ${name}: ${from} became ${to}`),
    ...added.map((text) => `added ${kind} ${text}`),
  ];
}
