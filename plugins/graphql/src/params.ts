export const documentSchema = {
  type: 'string',
  maxLength: 32_768,
  description: 'The GraphQL document.',
} as const;

/** An operation, as a POST's body or a socket's message holds it. */
export const paramsSchema = {
  type: 'object',
  properties: {
    query: documentSchema,
    variables: { anyOf: [{ type: 'object' }, { type: 'null' }] },
    operationName: { anyOf: [{ type: 'string' }, { type: 'null' }] },
  },
  required: ['query'],
} as const;
