import { Service, inject, signal } from '@angular/core';
import { ToolError, ToolInterceptor } from 'ngx-model-context';

export interface News {
  readonly text: string;
  /** Why the change was not made, if it was not. */
  readonly refusal?: 'too_late' | 'not_saved';
}

/** What the Orders page says about the last change that was asked of it. */
@Service()
export class OrderNews {
  readonly latest = signal<News | undefined>(undefined);
}

/**
 * Makes a call fail when the shop refuses its change. With a server, the library would know that
 * from the failed request. This shop sends none, so the press alone would pass for a success.
 */
export const failOnRefusal: ToolInterceptor = async (call, next) => {
  const { latest } = inject(OrderNews);
  const before = latest();
  const answer = await next(call);
  const news = latest();
  if (news?.refusal && news !== before && !call.annotations.readOnlyHint)
    throw new ToolError(news.text, { code: news.refusal });
  return answer;
};
