import { DestroyRef, type EnvironmentInjector, NgZone } from '@angular/core';
import type { ModelContextService } from 'ngx-model-context';
import type { HostConnection } from 'ngx-model-context/internal';
import { BUTTON_PARTS, PAGE_PARTS, watchSecrets } from 'ngx-model-context/internal/see';
import { type Button, itemOf } from './button';
import { ButtonGroup } from './button-group';

export interface ButtonLink {
  /** The button's inputs have changed. */
  update(): void;
  close(): void;
}

interface App {
  readonly connection: HostConnection;
  readonly service: ModelContextService;
  readonly root: EnvironmentInjector;
}

/** An app's buttons, by name. However many of them change in a render, it looks once, afterwards. */
class Buttons {
  private readonly groups = new Map<string, ButtonGroup>();
  private readonly groupOf = new Map<Button, ButtonGroup>();
  private readonly changed = new Set<Button>();
  private isDue = false;

  constructor(private readonly app: App) {
    watchSecrets(app.root);
    // A view can leave the page and return with no hook of its directives being called.
    const observer = app.root.get(NgZone).runOutsideAngular(() => {
      const observer = new MutationObserver(() => this.sync());
      observer.observe(document, { childList: true, subtree: true });
      return observer;
    });
    app.root.get(DestroyRef).onDestroy(() => observer.disconnect());
  }

  update(button: Button): void {
    this.changed.add(button);
    this.schedule();
  }

  remove(button: Button): void {
    this.changed.delete(button);
    this.leaveGroup(button);
    this.schedule();
  }

  private leaveGroup(button: Button): void {
    this.groupOf.get(button)?.buttons.delete(button);
    this.groupOf.delete(button);
  }

  private schedule(): void {
    if (this.isDue || this.app.connection.app.destroyed) return;
    this.isDue = true;
    void this.app.connection.track(() => Promise.resolve().then(() => this.sync()));
  }

  private sync(): void {
    this.isDue = false;
    if (this.app.connection.app.destroyed) return;
    for (const button of this.changed) this.regroup(button);
    this.changed.clear();
    for (const [name, group] of this.groups) {
      group.sync();
      if (group.isUnused) this.groups.delete(name);
    }
  }

  private regroup(button: Button): void {
    const name = button.inputs.tooldescription() && button.inputs.toolname();
    if (name && this.groups.get(name)?.buttons.has(button)) return;
    this.leaveGroup(button);
    if (!name) return;
    const group = this.groups.get(name) ?? new ButtonGroup(name, this.app.service, this.app.root);
    this.groups.set(name, group);
    this.groupOf.set(button, group);
    group.buttons.add(button);
  }
}

const byApp = new WeakMap<HostConnection, Buttons>();

export function linkButton(button: Button, app: App): ButtonLink {
  const buttons = byApp.get(app.connection) ?? new Buttons(app);
  byApp.set(app.connection, buttons);
  buttons.update(button);
  const { element, inputs } = button;
  const part = {
    element,
    toolNames: () => [inputs.tooldescription() && inputs.toolname()],
    item: () => itemOf(button),
    question: inputs.toolConfirm,
  };
  PAGE_PARTS.add(part);
  BUTTON_PARTS.set(element, part);
  return {
    update: () => buttons.update(button),
    close() {
      PAGE_PARTS.delete(part);
      buttons.remove(button);
    },
  };
}
