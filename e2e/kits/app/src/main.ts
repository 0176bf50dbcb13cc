import { type ComponentRef, createComponent, Injector } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { provideModelContext } from 'ngx-model-context';
import { KITS } from './generated/kits';
import { type Page, START } from './page';
import { plain, screen } from './snapshot';

/** Loads one kit's forms, and gives the tests a way to show one at a time. */
async function open(kit: string) {
  const { FORMS, PROVIDERS } = await KITS[kit]();
  const app = await createApplication({ providers: [provideModelContext(), PROVIDERS] });
  let shown: ComponentRef<Page> | undefined;
  const rest = async () => {
    await app.whenStable();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
  return {
    rest,
    page: () => shown.instance,
    async show(name: string, start: string) {
      shown?.destroy();
      const hostElement = document.createElement('div');
      document.querySelector('main').replaceChildren(hostElement);
      shown = createComponent(FORMS[name], {
        hostElement,
        environmentInjector: app.injector,
        elementInjector: Injector.create({ providers: [{ provide: START, useValue: start }] }),
      });
      app.attachView(shown.hostView);
      await rest();
      shown.instance.handled.length = 0;
    },
    async lock(way: string) {
      shown.instance.setLock(way);
      await rest();
    },
    async snapshot() {
      await rest();
      const { handled, saved } = shown.instance;
      return { ...plain(shown.instance.state()), saved, handled, screen: screen() };
    },
  };
}

Object.assign(window, { openKit: open });
