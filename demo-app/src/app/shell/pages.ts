export const PAGES = {
  build: { label: 'Build', path: '/', purpose: 'make or change the pizza' },
  checkout: { label: 'Checkout', path: '/checkout', purpose: 'order it' },
  orders: { label: 'Orders', path: '/orders', purpose: 'track orders' },
  support: { label: 'Support', path: '/support', purpose: 'search the help or contact us' },
  partner: { label: 'Partner', path: '/partner', purpose: 'reserve gelato next door' },
} as const;
