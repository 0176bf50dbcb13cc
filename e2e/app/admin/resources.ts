export interface Field {
  readonly key: string;
  readonly label: string;
  readonly type?: 'number' | 'email';
  readonly choices?: readonly string[];
}

/** One kind of record. Each has a list, a page to add one and a page to edit one. */
export interface Resource {
  readonly one: string;
  readonly many: string;
  readonly fields: readonly Field[];
  /** A button in each row, which sets the record's status. */
  readonly action?: string;
}

const text = (key: string, label: string): Field => ({ key, label });
const number = (key: string, label: string): Field => ({ key, label, type: 'number' });
const choice = (key: string, label: string, ...choices: string[]): Field => ({
  key,
  label,
  choices,
});
const NAME = text('name', 'Name');
const EMAIL: Field = { key: 'email', label: 'Email', type: 'email' };
const CITY = text('city', 'City');
const ACTIVE = choice('status', 'Status', 'Active', 'Suspended');

export const RESOURCES: readonly Resource[] = [
  { one: 'customer', many: 'customers', action: 'Suspend', fields: [NAME, EMAIL, CITY, ACTIVE] },
  {
    one: 'product',
    many: 'products',
    fields: [
      NAME,
      choice('category', 'Category', 'Clay', 'Glaze', 'Tools'),
      number('price', 'Price'),
      number('stock', 'Stock'),
    ],
  },
  {
    one: 'order',
    many: 'orders',
    action: 'Ship',
    fields: [
      text('name', 'Number'),
      text('customer', 'Customer'),
      number('total', 'Total'),
      choice('status', 'Status', 'Open', 'Shipped'),
    ],
  },
  {
    one: 'invoice',
    many: 'invoices',
    action: 'Mark paid',
    fields: [
      text('name', 'Number'),
      text('customer', 'Customer'),
      number('total', 'Total'),
      choice('status', 'Status', 'Due', 'Paid'),
    ],
  },
  { one: 'supplier', many: 'suppliers', fields: [NAME, EMAIL, CITY] },
  {
    one: 'employee',
    many: 'employees',
    fields: [NAME, EMAIL, choice('team', 'Team', 'Sales', 'Store', 'Office')],
  },
  { one: 'warehouse', many: 'warehouses', fields: [NAME, CITY, number('capacity', 'Capacity')] },
  {
    one: 'coupon',
    many: 'coupons',
    fields: [text('name', 'Code'), number('percent', 'Percent'), ACTIVE],
  },
];
