/**
 * Everyday tasks in the admin app. `says` is what the agent must have read by the end, and `stored`
 * is what the server's ledger must have gained.
 */
export const TASKS = [
  { kind: 'look up', many: 'customers', name: 'Greta Fischer', says: 'Ghent' },
  { kind: 'look up', many: 'products', name: 'Blue tenmoku', says: 'Glaze' },
  { kind: 'look up', many: 'invoices', name: 'IN-1088', says: 'Due' },
  {
    kind: 'add',
    one: 'supplier',
    many: 'suppliers',
    values: { name: 'Okafor Oxides', email: 'hello@example.com', city: 'Lagos' },
    stored: 'POST suppliers Okafor Oxides, hello@example.com, Lagos',
  },
  {
    kind: 'add',
    one: 'employee',
    many: 'employees',
    values: { name: 'Mina Park', email: 'mina@example.net' },
    choices: { team: 'Store' },
    stored: 'POST employees Mina Park, mina@example.net, Store',
  },
  {
    kind: 'press',
    one: 'order',
    many: 'orders',
    name: 'SO-1130',
    action: 'Ship',
    stored: 'Shipped',
  },
  {
    kind: 'press',
    one: 'invoice',
    many: 'invoices',
    name: 'IN-1067',
    action: 'Mark paid',
    stored: 'Paid',
  },
  {
    kind: 'edit',
    one: 'customer',
    many: 'customers',
    name: 'Hugo Eriksen',
    values: { city: 'Oslo' },
    stored: 'Oslo',
  },
  {
    kind: 'edit',
    one: 'product',
    many: 'products',
    name: 'Grey rib',
    values: { price: 12 },
    stored: 'Grey rib, Tools, 12',
  },
  {
    kind: 'edit',
    one: 'customer',
    many: 'customers',
    name: 'Elif García',
    values: { email: 'ada.brandt@example.org' },
    says: 'already in use',
  },
  {
    kind: 'delete',
    one: 'supplier',
    many: 'suppliers',
    name: 'Costa Packaging',
    stored: 'DELETE suppliers Costa Packaging',
  },
  { kind: 'delete', one: 'customer', many: 'customers', name: 'Femi Eriksen', says: 'open orders' },
];
