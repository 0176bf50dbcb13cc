// The admin app's server: seeded records, two rules, and a ledger of the writes that it stored.
import { json } from 'node:stream/consumers';
import { serve } from '../../support/static-server.mjs';

const FIRST = ['Ada', 'Bram', 'Chiara', 'Dmitri', 'Elif', 'Femi', 'Greta', 'Hugo', 'Inés', 'Jonas'];
const LAST = ['Brandt', 'Costa', 'Dubois', 'Eriksen', 'Fischer', 'García'];
const CITIES = ['Lyon', 'Porto', 'Graz', 'Turku', 'Ghent', 'Bergen', 'Cork'];
const COLOURS = ['Red', 'White', 'Black', 'Speckled', 'Blue', 'Amber', 'Green', 'Grey'];
const GOODS = ['stoneware', 'porcelain', 'celadon', 'tenmoku', 'rib', 'sponge'];
const PAGE_SIZE = 10;
const STATUS_AFTER_ACTION = { customers: 'Suspended', orders: 'Shipped', invoices: 'Paid' };

const pick = (list, index) => list[index % list.length];
const person = (n) => `${pick(FIRST, n)} ${pick(LAST, Math.floor(n / FIRST.length))}`;
const mail = (name) =>
  `${name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(' ', '.')}@example.org`;
const many = (count, make) =>
  Array.from({ length: count }, (_, n) => ({ id: `${n + 1}`, ...make(n) }));

function seed() {
  const bill = (prefix, status) => (n) => ({
    name: `${prefix}-${1001 + n * 3}`,
    customer: person((n * 7) % 40),
    total: 20 + ((n * 37) % 400),
    status,
  });
  return {
    customers: many(60, (n) => ({
      name: person(n),
      email: mail(person(n)),
      city: pick(CITIES, n),
      status: 'Active',
    })),
    products: many(48, (n) => {
      const kind = Math.floor(n / COLOURS.length);
      return {
        name: `${pick(COLOURS, n)} ${GOODS[kind]}`,
        category: ['Clay', 'Glaze', 'Tools'][kind >> 1],
        price: 5 + ((n * 7) % 40),
        stock: (n * 13) % 90,
      };
    }),
    orders: many(55, bill('SO', 'Open')),
    invoices: many(35, bill('IN', 'Due')),
    suppliers: many(24, (n) => ({
      name: `${pick(LAST, n)} ${pick(['Minerals', 'Kilns', 'Pigments', 'Packaging'], Math.floor(n / 6))}`,
      email: `sales${n}@example.com`,
      city: pick(CITIES, n + 2),
    })),
    employees: many(18, (n) => ({
      name: person(59 - n),
      email: `staff${n}@example.net`,
      team: pick(['Sales', 'Store', 'Office'], n),
    })),
    warehouses: many(5, (n) => ({
      name: `Depot ${CITIES[n]}`,
      city: CITIES[n],
      capacity: 500 + n * 250,
    })),
    coupons: many(14, (n) => ({
      name: `${pick(['SPRING', 'KILN'], n)}${10 + n}`,
      percent: 5 + n,
      status: 'Active',
    })),
  };
}

/** Why the server refuses a write, if it does. */
function refusal(data, kind, method, record, body) {
  const hasEmail = (other) => other !== record && other.email === body?.email;
  if (body?.email && data[kind].some(hasEmail))
    return [422, 'That email address is already in use.'];
  const isOwed = ({ customer, status }) => customer === record.name && status === 'Open';
  if (method === 'DELETE' && kind === 'customers' && data.orders.some(isOwed))
    return [409, 'A customer with open orders cannot be deleted.'];
  return undefined;
}

/** Serves the built app. `ledger` has a line for each write that was stored, and is also at `/api/ledger`. */
export async function serveAdmin(folder) {
  const data = seed();
  const ledger = [];

  function answer(method, { pathname, searchParams }, body) {
    const [, , kind, id, action] = pathname.split('/');
    if (kind === 'ledger') return [200, ledger];
    const record = data[kind]?.find((each) => each.id === id);
    if (!data[kind] || (id && !record)) return [404, { detail: 'There is no such record.' }];
    if (method === 'GET' && record) return [200, record];
    if (method === 'GET') {
      const text = searchParams.get('q').toLowerCase();
      const found = data[kind].filter((each) =>
        Object.values(each).join(' ').toLowerCase().includes(text),
      );
      const from = searchParams.get('page') * PAGE_SIZE;
      return [200, { rows: found.slice(from, from + PAGE_SIZE), total: found.length }];
    }
    const [status, detail] = refusal(data, kind, method, record, body) ?? [];
    if (status) return [status, { detail }];
    const stored = record ?? { id: `${100 + ledger.length}` };
    if (method === 'DELETE') data[kind].splice(data[kind].indexOf(record), 1);
    else Object.assign(stored, action ? { status: STATUS_AFTER_ACTION[kind] } : body);
    if (!record) data[kind].push(stored);
    ledger.push(`${method} ${kind} ${Object.values(stored).slice(1).join(', ')}`);
    return [record ? 200 : 201, stored];
  }

  async function api(request, response) {
    const body = ['POST', 'PUT'].includes(request.method) ? await json(request) : undefined;
    const [status, result] = answer(request.method, new URL(request.url, 'http://localhost'), body);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(result));
  }
  return { ...(await serve(folder, { api })), ledger };
}
