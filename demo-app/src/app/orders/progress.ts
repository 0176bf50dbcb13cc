import { day } from '../days';
import { Order } from './saved-orders';

const SHOP = 'Slice & Signal, 22 Oven Lane';
const MINUTES_A_STAGE = 5;

export interface Progress {
  /** From 0, not started, to 3, handed over. */
  readonly stage: number;
  readonly shippingStatus: string;
  readonly location: string;
  /** Until it leaves the oven. */
  readonly canCancel: boolean;
}

/** Where an order is by the clock. One for a later day goes into the oven at 18:00 on that day. */
export function progressOf({ placedAt, date, address, cancelled }: Order, now: Date): Progress {
  if (cancelled) return { stage: 0, shippingStatus: 'Cancelled', location: '', canCancel: false };
  const placed = new Date(placedAt);
  const start = date > day(0, placed) ? new Date(`${date}T18:00`) : placed;
  const minutes = Math.max(+now, +placed) / 60_000 - +start / 60_000;
  const stage = minutes < 0 ? 0 : Math.min(3, 1 + Math.floor(minutes / MINUTES_A_STAGE));
  const [shippingStatus, location] = [
    [`Scheduled for ${date}`, SHOP],
    ['In the oven', SHOP],
    address ? ['Out for delivery', `On the way to ${address}`] : ['Ready for pick-up', SHOP],
    address ? ['Delivered', address] : ['Collected', SHOP],
  ][stage];
  return { stage, shippingStatus, location, canCancel: stage < 2 };
}
