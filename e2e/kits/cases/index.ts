import type { Kit } from '../support/case';
import { formly } from './formly';
import { ionic } from './ionic';
import { grids, materialLists, ngBootstrapLists, ngZorroLists, primengLists } from './lists';
import { material, materialLuxon } from './material';
import { ngBootstrap } from './ng-bootstrap';
import { ngSelect } from './ng-select';
import { ngZorro } from './ng-zorro';
import { ngxMask } from './ngx-mask';
import { materialExtensions, ngZorroPickers, primengPickers } from './pickers';
import { richText } from './rich-text';
import { ngZorroModals, typeaheads } from './outcomes';
import { primeng } from './primeng';
import { ngxBootstrap, taiga } from './without-adapter';

/** Pages with lists, which have no forms. */
export const LISTS: Record<string, Kit> = {
  'material-lists': materialLists,
  'primeng-lists': primengLists,
  'ng-zorro-lists': ngZorroLists,
  'ng-bootstrap-lists': ngBootstrapLists,
  grids,
};

/** Pages for what comes of a save. */
export const OUTCOMES: Record<string, Kit> = { 'ng-zorro-modals': ngZorroModals, typeaheads };

export const KITS: Record<string, Kit> = {
  material,
  'material-luxon': materialLuxon,
  primeng,
  'ng-select': ngSelect,
  'ng-bootstrap': ngBootstrap,
  'ng-zorro': ngZorro,
  ionic,
  'ngx-mask': ngxMask,
  formly,
  'primeng-pickers': primengPickers,
  'ng-zorro-pickers': ngZorroPickers,
  'material-extensions': materialExtensions,
  'rich-text': richText,
  'ngx-bootstrap': ngxBootstrap,
  taiga,
};
