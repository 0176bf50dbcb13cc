import { DefaultUrlSerializer, UrlTree } from '@angular/router';

/** The router drops an address with a broken `%` in silence, so Build could not say that it is damaged. */
export class LenientUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    try {
      return super.parse(url);
    } catch {
      return super.parse(url.replaceAll('%', '%25'));
    }
  }
}
