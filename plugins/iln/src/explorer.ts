import type { View } from '@starwake/core';
import { invoiceFundings, invoices } from './tables.js';

export const views: readonly View[] = [
  {
    on: 'table',
    table: invoices,
    order: '-id',
    columns: [
      'id',
      'amount',
      'status',
      'due_date',
      'discount_rate',
      'freelancer',
      'payer',
      'funders',
      'updated_at',
    ],
  },
  { on: 'menu', title: 'Invoices', table: invoices },
  { on: 'search', title: 'Invoices', table: invoices, match: ['id'] },
  { on: 'contract', title: 'Invoices', table: invoices, match: ['contract_id'] },
  { on: 'account', title: 'Invoices', table: invoices, match: ['freelancer', 'payer'] },
  { on: 'account', title: 'Fundings', table: invoiceFundings, match: ['funder'], order: '-invoice_id' },
];
