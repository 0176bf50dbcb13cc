/** Their text is the name of the picture that the font draws for it. */
const LIGATURE = 'mat-icon, [class*="material-icons"], [class*="material-symbols"]';
const NAME_ATTRIBUTES = [
  'data-mat-icon-name',
  'data-icon',
  'data-p-icon',
  'fonticon',
  'nztype',
  'name',
  'icon',
];
const NAME_CLASS =
  /^(?:pi|fa|bi|bx|mdi|ri|ti|ph|la|anticon|glyphicon|lucide|feather|icon)-([\w-]+)$/;
/** These classes of an icon font set a style or a size. */
const NO_NAME =
  /^(solid|regular|light|thin|duotone|brands|fw|xs|sm|md|lg|xl|\d.*|spin|pulse|only|wrapper|button)$/;

export function isLigature(part: Element): boolean {
  return part.matches(LIGATURE);
}

/** What an icon is called in its set, such as "pencil". */
export function iconNameOf(icon: Element): string {
  for (const part of [icon, ...Array.from(icon.querySelectorAll('*'))]) {
    const name =
      (isLigature(part) && !part.firstElementChild && part.textContent.trim()) ||
      NAME_ATTRIBUTES.map((attribute) => part.getAttribute(attribute)).find(Boolean) ||
      Array.from(part.classList, (each) => NAME_CLASS.exec(each)?.[1]).find(
        (each) => each && !NO_NAME.test(each),
      ) ||
      (part.localName === 'use' && part.getAttribute('href')?.split('#')[1]);
    if (name) return name;
  }
  return '';
}
