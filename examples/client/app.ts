import createClient from 'openapi-fetch';
import type { paths } from './api.gen.js';

const api = createClient<paths>({ baseUrl: process.argv[2] ?? 'http://127.0.0.1:8080' });

// Paths, filters, columns and answers are all checked: try `kind: 'gift'`, or `transfer.amout`.
const { data: page, error } = await api.GET('/tables/token_transfers', {
  params: { query: { kind: 'transfer', order: ['-amount'], include: ['token'], limit: 3 } },
});
if (error) throw new Error(error.error);

for (const transfer of page.data) {
  const { data: days, error } = await api.GET('/tables/token_transfers/aggregate', {
    params: {
      query: {
        contract_id: transfer.contract_id,
        kind: 'transfer',
        group_by: ['ledger_closed_at:day'],
        measures: ['sum:amount'],
        order: ['-ledger_closed_at'],
        limit: 1,
      },
    },
  });
  if (error) throw new Error(error.error);
  const name = transfer.token?.symbol ?? transfer.contract_id;
  console.log(`${transfer.amount} of ${name}, whose last day's volume is ${days.data[0]?.sum_amount}`);
}
