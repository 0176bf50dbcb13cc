export interface Point {
  readonly x: number;
  readonly y: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function polar(radius: number, angle: number): Point {
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/** Points spread evenly over a disc, like the seeds of a sunflower. */
export function sunflower(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, index) =>
    polar(radius * Math.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE),
  );
}

/** Points on a disc, each in the widest gap left by those before, so any first few look even. */
export function scatter(count: number, radius: number): Point[] {
  const candidates = sunflower(count * 8, radius).map((point) => ({
    point,
    gap: radius * 0.25 + 1.4 * (radius - Math.hypot(point.x, point.y)),
  }));
  return Array.from({ length: count }, () => {
    const { point } = candidates.reduce((best, next) => (next.gap > best.gap ? next : best));
    for (const other of candidates) {
      other.gap = Math.min(other.gap, Math.hypot(other.point.x - point.x, other.point.y - point.y));
    }
    return point;
  });
}

/** The SVG path of a circle whose edge wanders by up to `wobble`, as dough and cheese do. */
export function blob(radius: number, wobble: number, corners: number): string {
  const points = Array.from({ length: corners }, (_, index) =>
    polar(radius + wobble * Math.sin(index * index + radius), (2 * Math.PI * index) / corners),
  );
  const midpoints = points.map(({ x, y }, index) => {
    const next = points[(index + 1) % corners];
    return `${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const curves = points.map(({ x, y }, index) => `Q${x} ${y} ${midpoints[index]}`);
  return `M${midpoints.at(-1)}${curves.join('')}Z`;
}
