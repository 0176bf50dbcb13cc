/** For the menu, and for `open_page`. */
export const PAGES = [
  { name: 'build', label: 'Build', path: '/', description: 'Make the pizza' },
  { name: 'checkout', label: 'Checkout', path: '/checkout' },
  { name: 'orders', label: 'Orders', path: '/orders', description: 'Track or cancel' },
  { name: 'support', label: 'Support', path: '/support', description: 'Help, or ask us' },
  { name: 'partner', label: 'Partner', path: '/partner', description: 'Reserve gelato' },
];
