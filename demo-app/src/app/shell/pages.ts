/** For the menu, and for `open_page`. */
export const PAGES = [
  { name: 'build', label: 'Build', path: '/', description: 'Make or change the pizza' },
  { name: 'checkout', label: 'Checkout', path: '/checkout', description: 'Order the pizza' },
  { name: 'orders', label: 'Orders', path: '/orders', description: 'Find, track or cancel orders' },
  { name: 'support', label: 'Support', path: '/support', description: 'Search the help or ask us' },
  { name: 'partner', label: 'Partner', path: '/partner', description: 'Reserve gelato next door' },
];
