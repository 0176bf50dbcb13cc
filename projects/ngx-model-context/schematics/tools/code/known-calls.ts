// What calls into JavaScript, Angular and the kits are known to do. Any other may do anything.

export const HTTP_METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete'] as const;
export type HttpMethod = (typeof HTTP_METHODS)[number];

export const DIALOG_SERVICES = [
  'MatDialog',
  'MatBottomSheet',
  'Dialog',
  'MtxDialog',
  'DialogService',
  'ConfirmationService',
  'NzModalService',
  'NzDrawerService',
  'NgbModal',
  'NgbOffcanvas',
  'BsModalService',
  'ModalController',
];
export const OPENS_DIALOG = ['open', 'create', 'confirm', 'show'];

export const DIALOG_REFS = [
  'MatDialogRef',
  'MatBottomSheetRef',
  'DialogRef',
  'DynamicDialogRef',
  'NzModalRef',
  'NzDrawerRef',
  'NgbActiveModal',
  'BsModalRef',
];

export const NAVIGATORS = ['Router', 'Location', 'NavController'];
export const OPENS_PAGE = ['navigate', 'navigateByUrl', 'navigateForward', 'back'];

export const HARMLESS_SERVICES = [
  ...NAVIGATORS,
  ...DIALOG_SERVICES,
  ...DIALOG_REFS,
  'ActivatedRoute',
  'ChangeDetectorRef',
  'DestroyRef',
  'NgZone',
  'FormBuilder',
  'NonNullableFormBuilder',
  'UntypedFormBuilder',
  'DatePipe',
  'TranslateService',
  'TranslocoService',
  'MatSnackBar',
  'MessageService',
  'NzMessageService',
  'NzNotificationService',
  'ToastrService',
];

/** They fill a form. */
export const FILLS = ['setValue', 'patchValue', 'reset'];
export const GROWS = ['push', 'unshift', 'insert'];
export const SHRINKS = ['removeAt', 'splice', 'filter'];

/** They change the value that they are called on, and nothing else. */
export const CHANGES = [
  ...FILLS,
  ...GROWS,
  'set',
  'update',
  'removeAt',
  'splice',
  'clear',
  'reload',
  'resetForm',
  'enable',
  'disable',
  'setValidators',
  'addValidators',
  'clearValidators',
  'setErrors',
  'updateValueAndValidity',
  'markAsPristine',
  'markAsUntouched',
  'markAsTouched',
  'markAllAsTouched',
  'markAsDirty',
];

export const HARMLESS_METHODS = new Set([
  ...[String.prototype, Array.prototype, Date.prototype, Number.prototype, Promise.prototype]
    .concat([Object, Array, Number, Date, Math, JSON, console] as never[])
    .flatMap((builtIn) => Object.getOwnPropertyNames(builtIn)),
  'get',
  'has',
  'getRawValue',
  'pipe',
  'subscribe',
  'asObservable',
  'preventDefault',
  'stopPropagation',
  'focus',
]);

export const HARMLESS_FUNCTIONS = [
  'String',
  'Number',
  'Boolean',
  'parseInt',
  'parseFloat',
  'isNaN',
  'structuredClone',
  'encodeURIComponent',
  'setTimeout',
  'clearTimeout',
  '$any',
];
