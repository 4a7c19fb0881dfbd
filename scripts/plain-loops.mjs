/**
 * Turns `for (const x of list)` and `const [x] = list` into indexed reads. V8 runs both through an iterator,
 * which allocates at every step until the code is fully optimised, and afterwards too where lists of several
 * kinds meet. What is not an array is copied into one first, so a loop that adds to its own Set is left alone.
 * `list.flatMap(each)` becomes a plain loop too, since V8 calls into C++ for each item of it.
 */
import { parseAst } from 'rolldown/parseAst';

const COPIED = 'function $copied(items) { return [...items]; }\n';

/** Not a function, which would use up what the JIT may inline. Of all that can be iterated, only arrays have `push`. */
const listed = (list, name) => `${name} = ${list}.push === undefined ? $copied(${list}) : ${list}`;

const FLAT_MAP = `function $flatMap(list, each) {
  const all = [];
  for (let index = 0; index < list.length; index++) {
    const found = each(list[index], index, list);
    if (!Array.isArray(found)) all.push(found);
    else for (let at = 0; at < found.length; at++) all.push(found[at]);
  }
  return all;
}
`;

function visit(node, take) {
  if (typeof node !== 'object' || node === null) return;
  if (node.type) take(node);
  for (const child of Object.values(node)) visit(child, take);
}

function loopEdits(code, { start, left, right, body }, number) {
  const [list, index] = [`$list${number}`, `$index${number}`];
  const each = `${code.slice(left.start, left.end)} = ${list}[${index}];`;
  return [
    { start, end: right.start, text: `for (let ${list}_ = (` },
    {
      start: right.end,
      end: body.start,
      text: `), ${listed(`${list}_`, list)}, ${index} = 0; ${index} < ${list}.length; ${index}++) { ${each} `,
    },
    { start: body.end, end: body.end, text: ' }' },
  ];
}

function patternEdits({ id, init }, number) {
  const list = `$list${number}`;
  const reads = id.elements.map(
    ({ name }, index) => `, ${name} = ${list}.length > ${index} ? ${list}[${index}] : undefined`,
  );
  return [
    { start: id.start, end: id.end, text: `${list}_` },
    { start: init.start, end: init.start, text: '(' },
    { start: init.end, end: init.end, text: `), ${listed(`${list}_`, list)}${reads.join('')}` },
  ];
}

function flatMapEdits({ start, callee, arguments: [each] }, code) {
  const dot = code.lastIndexOf('.', callee.property.start);
  return [
    { start, end: start, text: '$flatMap(' },
    { start: dot, end: each.start, text: ', ' },
  ];
}

/** Whether `?.` may cut a chain of members and calls short. */
const isOptional = (node) =>
  (node.type === 'MemberExpression' || node.type === 'CallExpression') &&
  (node.optional || isOptional(node.object ?? node.callee));

function changesItsList(code, { right, body }) {
  if (right.type !== 'Identifier') return false;
  return new RegExp(`\\b${right.name}\\.(add|set|delete)\\(`).test(code.slice(body.start, body.end));
}

export function withPlainLoops(code) {
  const edits = [];
  visit(parseAst(code, { lang: 'ts' }), (node) => {
    if (
      node.type === 'ForOfStatement' &&
      !node.await &&
      node.left.type === 'VariableDeclaration' &&
      !changesItsList(code, node)
    )
      edits.push(...loopEdits(code, node, edits.length));
    if (node.type === 'CallExpression' && node.callee.property?.name === 'flatMap' && !isOptional(node))
      edits.push(...flatMapEdits(node, code));
    const isPlainPattern =
      node.type === 'VariableDeclarator' &&
      node.init &&
      node.id.type === 'ArrayPattern' &&
      node.id.elements.every((element) => element?.type === 'Identifier');
    if (isPlainPattern) edits.push(...patternEdits(node, edits.length));
  });
  if (edits.length === 0) return code;
  let [text, at] = ['', 0];
  // Where two edits meet, the inner one was found later and closes first.
  for (const edit of edits
    .toReversed()
    .toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    text += code.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return `${text}${code.slice(at)}\n${COPIED}${FLAT_MAP}`;
}

/** For rolldown and vite alike, so that the tests run what is shipped. */
export const plainLoops = {
  name: 'plain-loops',
  enforce: 'pre',
  transform: {
    filter: {
      id: /[\\/]runtime[\\/](rules|bots|playtest)[\\/][\w-]+\.ts$/,
    },
    handler: (code) => ({ code: withPlainLoops(code), map: null }),
  },
};
