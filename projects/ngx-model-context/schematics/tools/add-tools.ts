import { SchematicContext, Tree } from '@angular-devkit/schematics';
import { AppSource } from '../source/app-source';
import { Application } from '../source/application';
import { Edits } from '../source/edits';
import { isUnder } from '../source/files';
import { App, groupBy } from './app/app';
import { Component } from './app/components';
import { planButtons } from './plan/buttons';
import { planForms } from './plan/forms';
import { planLists } from './plan/lists';
import { planPages } from './plan/pages';
import { Plan } from './plan/plan';
import { planTexts } from './plan/texts';
import { View } from './plan/view';
import { Report } from './report';
import { attributeInsertions } from './write/attributes';
import { DirectiveImports } from './write/directives';
import { writePages } from './write/pages-file';

/** Gives tools to the components under `path`, and logs what it added and what it left. */
export function addTools(
  tree: Tree,
  application: Application,
  path: string,
  logger: SchematicContext['logger'],
): void {
  const source = new AppSource(tree, application);
  const app = new App(tree, application, source);
  const edits = new Edits(tree);
  const report = new Report(edits);

  const isInScope = ({ source, metadata }: Component): boolean =>
    isUnder(path, source.path) || isUnder(path, metadata.getSourceFile().fileName);
  const editable = editableAmong(app.components.filter(isInScope), app, edits, report);
  const plan = new Plan(app, report, (component) => editable.has(component));
  const views = app.components.map((component) => View.of(component, app));
  // Each step passes over what an earlier one has claimed, in any template.
  for (const step of [planLists, planForms, planTexts, planButtons]) {
    for (const view of views) step(plan, view);
  }

  const imports = new DirectiveImports();
  for (const [component, changes] of plan.changes) {
    const insertions = attributeInsertions(component, changes);
    if (!insertions) {
      report.left(component.source, 0, 'The template: it would not parse with the attributes.');
      continue;
    }
    edits.insert(component.source.path, ...insertions);
    imports.add(app.moduleOf(component) ?? component.metadata, changes.directives);
    for (const { node, names } of changes.tools) report.added(component.source, node.start, names);
  }
  imports.write(edits);
  writePages(planPages(app, isInScope, report), { tree, app: application, source, edits, report });
  edits.commit();
  logger.info(report.toString());
}

/** The components that can be changed. Each of the others is reported. */
function editableAmong(
  components: readonly Component[],
  app: App,
  edits: Edits,
  report: Report,
): Set<Component> {
  const { values } = app.source;
  const byTemplate = groupBy(app.components, ({ source }) => [`${source.path}:${source.offset}`]);
  const obstacleTo = (component: Component): string | undefined => {
    const { source, error, metadata } = component;
    const imports = app.moduleOf(component) ?? metadata;
    const isStandalone =
      values.resolve(values.property(metadata, 'standalone'))?.getText() !== 'false';
    if (error) return source.text ? `it does not parse. ${error.message}` : error.message;
    if (![source.path, imports.getSourceFile().fileName].every((each) => edits.canEdit(each)))
      return 'a file of its component is not in UTF-8.';
    if (byTemplate.get(`${source.path}:${source.offset}`)!.length > 1)
      return 'several components share it.';
    if (!isStandalone && imports === metadata)
      return 'no NgModule was found that declares its component.';
    return DirectiveImports.canAddTo(imports)
      ? undefined
      : 'the imports of its component cannot be added to.';
  };
  return new Set(
    components.filter((component) => {
      const obstacle = obstacleTo(component);
      if (obstacle)
        report.left(component.source, component.error?.at ?? 0, `The template: ${obstacle}`);
      return !obstacle;
    }),
  );
}
