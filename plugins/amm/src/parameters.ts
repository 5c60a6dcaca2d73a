export const contract = { type: 'string', format: 'contract' } as const;
export const address = { type: 'string', format: 'address' } as const;
export const protocol = { type: 'string', maxLength: 32, description: 'Such as `soroswap`.' } as const;
