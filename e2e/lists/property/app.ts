/** Shows a world in place of the last one. It runs in the page, so it can use nothing but its argument. */
export async function showWorld({ world, template, size }) {
  const { kit, app, service } = window as any;
  (window as any).shown?.destroy();
  const setUp = (self) => {
    const { signal, computed } = kit;
    const http = kit.inject(kit.HttpClient);
    const zone = kit.inject(kit.NgZone);
    const [all, offset, loaded] = [
      signal(world.records),
      signal(0),
      signal(world.extent === 'whole' ? 99 : size),
    ];
    const rows = computed(() =>
      all()
        .slice(offset(), offset() + loaded())
        .map((each) => (world.sendsCopies ? { ...each } : each)),
    );
    let isLoading = false;
    const load = (show: () => void) => {
      const done = () => ((isLoading = false), show());
      isLoading = true;
      if (world.server === 'none') done();
      else if (world.server === 'socket') zone.runOutsideAngular(() => setTimeout(done, 60));
      else http.get('/api/people').subscribe({ next: done, error: () => (isLoading = false) });
    };
    const more = () =>
      isLoading || loaded() >= all().length || load(() => loaded.update((count) => count + size));
    Object.assign(self, {
      ...{ all, offset, rows, more, menu: signal(''), chosen: signal([]), ledger: [] },
      turn: (page) => load(() => offset.set(page * size)),
      scrolled: (box) => box.scrollTop + box.clientHeight > box.scrollHeight - 5 && more(),
      toggle: (code) =>
        self.chosen.update((codes) =>
          codes.includes(code) ? codes.filter((each) => each !== code) : [...codes, code],
        ),
      press(what, { code }) {
        self.ledger.push(`${what} ${code}`);
        self.menu.set('');
        if (what === 'drop') all.update((records) => records.filter((each) => each.code !== code));
      },
    });
    (window as any).world = self;
  };
  const imports = [kit.ListTool, kit.MATERIAL_LISTS];
  const shown = kit.createComponent(kit.component(template, setUp, { imports }), {
    environmentInjector: app.injector,
    hostElement: document.body.appendChild(document.createElement('div')),
  });
  shown.onDestroy(() => shown.location.nativeElement.remove());
  app.attachView(shown.hostView);
  (window as any).shown = shown;
  await app.whenStable();
  await service.getTools();
}
