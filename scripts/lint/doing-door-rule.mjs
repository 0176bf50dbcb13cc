const METHODS =
  /^(dispatchEvent|click|focus|blur|requestSubmit|requestClose|scrollBy|scrollIntoView|execCommand)$/;
const SENDS = [
  `CallExpression > MemberExpression.callee[property.name=${METHODS}]`,
  `MemberExpression[property.name='call'][object.property.name=${METHODS}]`,
  'AssignmentExpression > MemberExpression.left[property.name=/^scroll(Top|Left)$/]',
];

/** An ESLint rule: only internal/act sends the page an event, moves its focus or scrolls it. */
export const doingDoor = {
  create: (context) => ({
    [SENDS.join(', ')]: (node) =>
      context.report({ node, message: 'Every press, key and scroll goes through internal/act.' }),
  }),
};
