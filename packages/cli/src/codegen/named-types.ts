import type { ContractSpec } from '@starwake/plugin-specs';
import { shortNames } from './source-text.js';

export type Declaration =
  | ({ readonly kind: 'struct' } & ContractSpec['structs'][number])
  | ({ readonly kind: 'union' } & ContractSpec['unions'][number])
  | ({ readonly kind: 'enum' | 'errors' } & ContractSpec['enums'][number]);

/** The named types of one version of an interface. */
export class NamedTypes {
  readonly declarations = new Map<string, Declaration>();
  readonly shortNameOf: (name: string) => string;
  private readonly texts = new Map<string, string>();
  /** For each name, declared or not, the types that refer to it. */
  private readonly users = new Map<string, Set<string>>();

  constructor({ structs, unions, enums, errors }: ContractSpec) {
    const all: Declaration[] = [
      ...structs.map((each) => ({ kind: 'struct' as const, ...each })),
      ...unions.map((each) => ({ kind: 'union' as const, ...each })),
      ...enums.map((each) => ({ kind: 'enum' as const, ...each })),
      ...errors.map((each) => ({ kind: 'errors' as const, ...each })),
    ];
    for (const declaration of all) if (!this.declarations.has(declaration.name)) this.add(declaration);
    this.shortNameOf = shortNames([...this.declarations.keys()]);
  }

  /** The types that another version declares otherwise, or that refer to one that it does. */
  differingFrom(other: NamedTypes): Set<string> {
    const names = [...this.texts.keys(), ...this.users.keys()];
    const differing = new Set(names.filter((name) => this.texts.get(name) !== other.texts.get(name)));
    for (const name of differing) for (const user of this.users.get(name) ?? []) differing.add(user);
    return differing;
  }

  private add(declaration: Declaration): void {
    const text = JSON.stringify(declaration, (_, value: { kind?: string; name: string } | null) => {
      if (value?.kind === 'named')
        this.users.set(value.name, (this.users.get(value.name) ?? new Set<string>()).add(declaration.name));
      return value;
    });
    this.declarations.set(declaration.name, declaration);
    this.texts.set(declaration.name, text);
  }
}
