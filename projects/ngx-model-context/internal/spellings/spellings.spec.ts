import { fc } from '../../src/spec-support/arbitraries';
import { holdsWords, Matcher } from './matcher';
import { readMoment, whyNoMoment } from './moments';
import { readNumber } from './numbers';

const SEEDED = { seed: 19, numRuns: 300 };

describe('a number', () => {
  it.each([
    ['2,400.75', 2400.75],
    ['2.400,75', 2400.75],
    ['1\u202f000', 1000],
    ["1'000.5", 1000.5],
    ['1,00,000', 100_000],
    ['1,5', 1.5],
    ['−٤٢', -42],
    ['2,400', undefined],
    ['9007199254740993', undefined],
    ['1,2,3', undefined],
  ])('%s reads as %s', (text, number) => expect(readNumber(text)).toBe(number));

  it('reads as itself or as nothing, however a locale writes it', () => {
    const locales = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'sv', 'hi-u-nu-deva');
    const holds = (cents: number, locale: string): void => {
      const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect([text, readNumber(text)]).toEqual([text, cents / 100]);
    };
    return fc.assert(fc.property(fc.integer(), locales, holds), SEEDED);
  });
});

describe('a moment', () => {
  it.each([
    ['July 4, 2031', '2031-07-04'],
    ['Friday 4th of July 2031', '2031-07-04'],
    [' 2031/7/4 ', '2031-07-04'],
    ['25/12/2031', '2031-12-25'],
    ['2031-07-04T00:00:00Z', '2031-07-04'],
    ['6:45 PM', '18:45'],
    ['12 am', '00:00'],
    ['18:45:00', '18:45'],
    ['July 2031', '2031-07'],
    ['Monday, July 4, 2031', undefined],
    ['03/04/2031', undefined],
    ['next week', undefined],
    ['13 PM', undefined],
  ])('%s reads as %s', (text, clean) => expect(readMoment(text)[0]).toBe(clean));

  it('reads as itself, or is refused for its order', () => {
    const days = fc.date({ min: new Date('1900'), max: new Date('2100'), noInvalidDate: true });
    const locales = fc.constantFrom('en-US', 'en-GB', 'de', 'ja', 'sv');
    const holds = (day: Date, locale: string): void => {
      const text = day.toLocaleDateString(locale, { timeZone: 'UTC' });
      const [read] = readMoment(text);
      if (read) expect(read).toBe(day.toISOString().slice(0, 10));
      else expect(whyNoMoment(text)).toContain('either order');
    };
    return fc.assert(fc.property(days, locales, holds), SEEDED);
  });
});

describe('a label', () => {
  const find = (sent: string, ...labels: string[]): string[] =>
    new Matcher(labels, (label) => [label]).find(sent);

  it('is matched exactly first, and then by the only one that folds to it', () => {
    expect(find('us', 'US', 'us')).toEqual(['us']);
    expect(find('Us', 'US', 'us')).toEqual(['US', 'us']);
    expect(find("joe's cafe", 'Joe’s Café', 'Joes')).toEqual(['Joe’s Café']);
    expect(find('7', '007', '70')).toEqual(['007']);
    expect(find('Niger', 'Nigeria')).toEqual([]);
  });

  it('holds text only as whole words', () => {
    expect(['New York', 'Yor', '-'].map((text) => holdsWords('New York City', text))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
