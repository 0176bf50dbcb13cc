import { test } from './support/demo';
import { expectAuditsToPass } from './support/lighthouse';

test("Lighthouse's WebMCP audits pass on a page with a form", ({ origin }) =>
  expectAuditsToPass(`${origin}/checkout`, 'place_order'));
