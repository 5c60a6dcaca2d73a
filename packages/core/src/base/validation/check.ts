import { Ajv, type ErrorObject, type Options } from 'ajv';
import { explain, type Mistake, pathOf } from './explain.js';
import { formats } from './formats.js';
import type { Schema } from './schema.js';
import { hasTypeOf, tidy } from './tidy.js';

/** An ajv that knows the formats and annotations of `Schema`. */
export function createAjv(options: Options = {}): Ajv {
  return new Ajv({
    strictTypes: false,
    strictTuples: false,
    allowUnionTypes: true,
    keywords: ['affectsRows', 'isScope', 'secret', 'clamp', 'aliases', 'example'],
    formats: Object.fromEntries(Object.entries(formats).map(([name, format]) => [name, format.test])),
    ...options,
  });
}

// Compiling catches a malformed keyword anyway, and the meta-schema would slow every start-up.
const ajv = createAjv({
  allErrors: true,
  verbose: true,
  meta: false,
  validateSchema: false,
  addUsedSchema: false,
});

function isSecretAt(schema: Schema | undefined, [step, ...rest]: readonly string[]): boolean {
  if (!schema || schema.secret || step === undefined) return schema?.secret ?? false;
  const other = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
  return isSecretAt(schema.properties?.[step] ?? schema.items ?? other, rest);
}

function isBranchOf(choice: ErrorObject, error: ErrorObject): boolean {
  return choice.keyword === 'anyOf' && error.schemaPath.startsWith(`${choice.schemaPath}/`);
}

function findMistakes(value: unknown, schema: Schema, withinSecret: boolean): Mistake[] {
  const validate = ajv.compile(schema);
  const errors = validate(value) ? [] : (validate.errors ?? []);
  const choices = errors.filter((error) => error.keyword === 'anyOf');
  return errors
    .filter((error) => !choices.some((choice) => isBranchOf(choice, error)))
    .flatMap((error) => {
      const path = pathOf(error);
      const isSecret = withinSecret || isSecretAt(schema, path);
      // Ajv faults every branch of a choice; only the one that the user was aiming at is of use.
      const branches = error.keyword === 'anyOf' ? (error.schema as Schema[]) : [];
      const aimedAt = branches.find((branch) => hasTypeOf(branch, error.data));
      if (!aimedAt) return [explain(error, isSecret)];
      const inner = findMistakes(error.data, aimedAt, isSecret);
      return inner.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] }));
    });
}

/** Reads a value as people type it, and lists all that is wrong with it. Throws if the schema is invalid. */
export function check(given: unknown, schema: Schema): { value: unknown; mistakes: Mistake[] } {
  const value = tidy(given, schema, (branch, reading) => ajv.validate(branch, reading));
  return { value, mistakes: findMistakes(value, schema, false) };
}
