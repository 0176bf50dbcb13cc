import { TestBed } from '@angular/core/testing';
import { Guests } from './guests';

it('renders with no provider', async () => {
  const fixture = TestBed.createComponent(Guests);
  await fixture.whenStable();
  expect(fixture.nativeElement.textContent).toContain('Grace');
});
