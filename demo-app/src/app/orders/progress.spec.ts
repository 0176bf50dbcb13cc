import { progressOf } from './progress';

const placedAt = new Date('2026-03-14T12:00').toISOString();

it.each([
  ['2026-03-14', '1 Elm St', '2026-03-14T11:59', 'In the oven'],
  ['2026-03-14', '1 Elm St', '2026-03-14T12:06', 'Out for delivery'],
  ['2026-03-14', null, '2026-03-14T12:06', 'Ready for pick-up'],
  ['2026-03-14', '1 Elm St', '2026-04-01T00:00', 'Delivered'],
  ['2026-03-15', null, '2026-03-15T17:59', 'Scheduled for 2026-03-15'],
  ['2026-03-15', null, '2026-03-15T18:01', 'In the oven'],
])('an order for %s to %s is, at %s, "%s"', (date, address, now, status) => {
  expect(progressOf({ placedAt, date, address } as any, new Date(now)).shippingStatus).toBe(status);
});
