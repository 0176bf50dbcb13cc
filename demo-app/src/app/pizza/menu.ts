// Prices are in cents. The keys of the sizes and styles, and the emoji, are what agents send.

export const SIZES = {
  Small: { price: 900, serves: 2, inches: 10 },
  Medium: { price: 1200, serves: 4, inches: 12 },
  Large: { price: 1500, serves: 6, inches: 14 },
  'Extra Large': { price: 1800, serves: 8, inches: 16 },
} as const;

export const STYLES = {
  Classic: { price: 0, blurb: 'tomato and mozzarella', sauce: '#cf3a20', cheese: '#fbe29a' },
  Bianca: { price: 50, blurb: 'garlic cream and ricotta', sauce: '#ecdcb8', cheese: '#fffaea' },
  BBQ: { price: 100, blurb: 'smoky sauce and gouda', sauce: '#6e2a16', cheese: '#f5c46a' },
  Pesto: { price: 150, blurb: 'basil pesto and burrata', sauce: '#5f8a2c', cheese: '#f8efc4' },
  Wales: { price: 150, blurb: 'buttered leeks and rarebit', sauce: '#a9b856', cheese: '#f7b640' },
} as const;

/** The price is for one medium piece. Each key is also the id of a drawing in `toppings.svg`. */
export const TOPPINGS = {
  pepperoni: { emoji: '🍕', title: 'Pepperoni', price: 20 },
  mushroom: { emoji: '🍄', title: 'Mushroom', price: 16 },
  basil: { emoji: '🌿', title: 'Basil', price: 10 },
  pineapple: { emoji: '🍍', title: 'Pineapple', price: 16 },
  pepper: { emoji: '🫑', title: 'Bell pepper', price: 12 },
  bacon: { emoji: '🥓', title: 'Bacon', price: 24 },
  onion: { emoji: '🧅', title: 'Onion', price: 10 },
  olive: { emoji: '🫒', title: 'Olive', price: 12 },
  corn: { emoji: '🌽', title: 'Corn', price: 10 },
  chilli: { emoji: '🌶️', title: 'Chilli', price: 12 },
  lamb: { emoji: '🐑', title: 'Lamb', price: 30 },
} as const;

export const PIECE_SIZES = {
  Small: { priceFactor: 0.5, scale: 0.75 },
  Medium: { priceFactor: 1, scale: 1 },
  Large: { priceFactor: 1.5, scale: 1.3 },
} as const;

/** How many pieces one click adds, and a call without `count`. */
export const HANDFUL = 5;
export const MAX_PIECES = 100;

export type Size = keyof typeof SIZES;
export type Style = keyof typeof STYLES;
export type Topping = keyof typeof TOPPINGS;
export type PieceSize = keyof typeof PIECE_SIZES;
