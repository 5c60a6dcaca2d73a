import {
  type ExecutionArgs,
  getArgumentValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLNamedType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { type Costing, refusal } from './fields.js';

export interface Limits {
  readonly maxDepth: number;
  readonly maxCost: number;
}

/** For each field that takes a query of the database, however little it asks for. */
const queryCost = 100;
const schemaLists = ['fields', 'inputFields', 'interfaces', 'possibleTypes'];

/** Measures an operation that has passed validation, and gives the reason to refuse it, if any. */
export function checkLimits(args: ExecutionArgs, { maxDepth, maxCost }: Limits): GraphQLError | undefined {
  const { schema, document } = args;
  const operation = getOperationAST(document, args.operationName);
  const given = args.variableValues ?? {};
  const { coerced } = getVariableValues(schema, operation?.variableDefinitions ?? [], given, {
    maxErrors: 1,
  });
  // Execution reports these two, and runs nothing.
  if (!operation || !coerced) return undefined;

  const fragments = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node] as const] : [],
    ),
  );
  let cost = 0;

  // It stops at the limit, so fragments that multiply each other take no longer than any other query.
  const walk = (
    set: SelectionSetNode | undefined,
    type: GraphQLNamedType | null | undefined,
    rows: number,
    path: readonly string[],
  ): void => {
    for (const node of set?.selections ?? []) {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
        walk(fragment?.selectionSet, type, rows, path);
        continue;
      }
      const names = [...path, node.name.value];
      const depth = names.length;
      // The usual introspection query is deeper than `maxDepth`. These rules bound it by the schema's size.
      const introspects = names[0] === '__schema' || names[0] === '__type';
      if (introspects && (node.alias || names.filter((name) => schemaLists.includes(name)).length > 1)) {
        throw refusal('too_costly', 'Introspection cannot use aliases, or nest lists of fields or types.');
      }
      if (!introspects && depth > maxDepth) {
        throw refusal('too_deep', `The query is more than ${maxDepth} levels deep (maxDepth).`);
      }
      const field = isObjectType(type) ? type.getFields()[node.name.value] : undefined;
      const costing: Costing = field?.extensions ?? {};
      cost += depth === 1 ? queryCost : rows + (costing.isQuery ? queryCost : 0);
      if (cost > maxCost) {
        const advice = 'Ask for fewer fields, or fewer rows with `first`, and page with `after`.';
        throw refusal('too_costly', `The query costs more than ${maxCost} (maxCost). ${advice}`);
      }
      const each = field && costing.rowsOf?.(getArgumentValues(field, node, coerced));
      walk(node.selectionSet, getNamedType(field?.type), rows * (each ?? 1), names);
    }
  };

  try {
    walk(operation.selectionSet, schema.getRootType(operation.operation), 1, []);
    return undefined;
  } catch (error) {
    if (error instanceof GraphQLError) return error;
    throw error;
  }
}
