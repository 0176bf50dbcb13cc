import { type Kit, type } from '../support/case';

const TYPED = { empty: "''", keyByKey: true };

export const ngxMask: Kit = {
  adapted: true,
  imports: { 'ngx-mask': 'NgxMaskDirective' },
  setup: `import { provideNgxMask } from 'ngx-mask';`,
  providers: 'provideNgxMask()',
  cases: {
    phone: {
      html: '<input field mask="(000) 000-0000" />',
      ...TYPED,
      filled: "'1111111111'",
      person: [type('2125550100')],
      send: '(212) 555-0100',
      reads: '2125550100',
      refuses: ['abc', '21255501009'],
      locks: ['readOnly'],
      outputs: ['maskFilled'],
    },
    'bound mask that is saved': {
      html: `<input field [mask]="'SS-00'" [dropSpecialCharacters]="false" />`,
      ...TYPED,
      filled: "'zz-11'",
      person: [type('ab12')],
      send: 'ab-12',
      refuses: ['12ab'],
    },
    'with a prefix': {
      html: '<input field mask="000 000" prefix="+1 " />',
      ...TYPED,
      filled: "'222222'",
      person: [type('345678')],
      send: '345678',
    },
    number: {
      html: '<input field mask="separator.2" thousandSeparator="." decimalMarker="," />',
      keyByKey: true,
      filled: '1',
      person: [type('1234,5')],
      send: 1234.5,
      refuses: [1.234, -1, 'abc'],
    },
  },
  withheld: {
    'hidden input': {
      html: '<input field mask="XXX-00" [hiddenInput]="true" />',
      filled: "'12345'",
    },
  },
};
