/** What decides whether a part of the page is ignored or a secret. */
const MARKS = /\[toolignore|^toolignore$|type=password/i;

export const seeingDoor = {
  meta: {
    messages: { door: 'Ask internal/see whether something is visible, ignored or a secret.' },
  },
  create(context) {
    const report = (node) => context.report({ node, messageId: 'door' });
    return {
      // Advice names the attribute as templates spell it.
      Literal: (node) => node.value !== 'toolIgnore' && MARKS.test(node.value) && report(node),
      TemplateElement: (node) => MARKS.test(node.value.raw) && report(node),
      'MemberExpression[property.name=/^(checkVisibility|innerText|visibility)$/]': report,
    };
  },
};
