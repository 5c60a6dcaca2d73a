export function camelCase(name: string): string {
  return name.replace(/_+([a-z\d]?)/g, (_, letter: string) => letter.toUpperCase());
}

export function pascalCase(name: string): string {
  return camelCase(`_${name}`);
}

/** Hands out each name once, since different tables or columns can map to the same GraphQL name. */
export class UniqueNames {
  private readonly taken: Set<string>;

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved);
  }

  claim(wanted: string, suffix = '_'): string {
    let name = wanted;
    while (this.taken.has(name)) name += suffix;
    this.taken.add(name);
    return name;
  }
}

/** Whether GraphQL allows this as the name of an enum's value. */
export function isEnumName(name: string): boolean {
  return /^(?!__|(true|false|null)$)[A-Za-z_]\w*$/.test(name);
}
