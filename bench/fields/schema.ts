/** The kinds of ability node and their fields, read from the types so that a new one is never left out. */
import { Node, Project, SyntaxKind, type PropertySignature, type Type } from 'ts-morph';
import { packagePath } from '../../cli/files.ts';

/** These hold abilities, and are no part of one. */
const HOLDERS = ['Card', 'Deck', 'KeywordDefinition', 'Library'];

export interface Field {
  /** Such as `Effect deal.source`. Undefined for an id, and for what is no part of an ability. */
  name: string | undefined;
  isOptional: boolean;
  shape: () => Shape;
}

/** One of the objects that a type allows. */
export interface Variant {
  /** The type that declares its kinds, such as `Effect`. */
  family: string;
  kinds: string[];
  fields: Map<string, Field>;
}

export interface Shape {
  variants: Variant[];
  /** Of the items, if it can be a list. */
  items: (() => Shape) | undefined;
  /** The words that it can be, if they are few. */
  words: string[];
}

export interface Schema {
  /** Of every kind of node, such as `Effect deal`, and every field. */
  names: string[];
  card: Shape;
  keyword: Shape;
}

const membersOf = (type: Type): Type[] => (type.isUnion() ? type.getUnionTypes() : [type]);

const wordsOf = (type: Type): string[] =>
  membersOf(type)
    .map((member) => member.getLiteralValue())
    .filter((value) => typeof value === 'string');

function familyOf(node: Node): string {
  const declaration = node.getFirstAncestor(
    (each) => Node.isTypeAliasDeclaration(each) || Node.isInterfaceDeclaration(each),
  );
  return declaration?.getName() ?? '';
}

function fieldName(property: PropertySignature): string | undefined {
  const family = familyOf(property);
  if (HOLDERS.includes(family) || property.getName() === 'id') return undefined;
  const outer = property.getFirstAncestorByKind(SyntaxKind.PropertySignature);
  const kind = property.getParent().getProperty('kind');
  const owner = outer ? fieldName(outer) : kind ? `${family} ${wordsOf(kind.getType()).join('|')}` : family;
  return `${owner}.${property.getName()}`;
}

function variantOf(type: Type): Variant {
  const variant: Variant = { family: '', kinds: [], fields: new Map() };
  for (const symbol of type.getProperties()) {
    const [property] = symbol.getDeclarations();
    if (!Node.isPropertySignature(property)) continue;
    const held = property.getType();
    if (symbol.getName() === 'kind')
      Object.assign(variant, { family: familyOf(property), kinds: wordsOf(held) });
    else
      variant.fields.set(symbol.getName(), {
        name: fieldName(property),
        isOptional: property.hasQuestionToken(),
        shape: () => shapeOf(held),
      });
  }
  return variant;
}

const shapes = new Map<Type, Shape>();

function shapeOf(type: Type): Shape {
  const known = shapes.get(type);
  if (known) return known;
  const members = membersOf(type);
  const item = members.find((member) => member.isArray())?.getArrayElementType();
  const objects = members.filter((each) => (each.isObject() || each.isIntersection()) && !each.isArray());
  const shape = {
    variants: objects.map(variantOf),
    items: item && (() => shapeOf(item)),
    words: wordsOf(type),
  };
  shapes.set(type, shape);
  return shape;
}

function namesOf(property: PropertySignature): string[] {
  if (property.getName() !== 'kind') return [fieldName(property) ?? []].flat();
  // Beside a named type, a kind only narrows it.
  const narrows = property.getParent().getParentIfKind(SyntaxKind.IntersectionType);
  if (narrows && property.getFirstAncestorByKind(SyntaxKind.PropertySignature)) return [];
  return wordsOf(property.getType()).map((kind) => `${familyOf(property)} ${kind}`);
}

export function readSchema(): Schema {
  const project = new Project({ compilerOptions: { strict: true, types: [], lib: ['lib.es5.d.ts'] } });
  const files = project.addSourceFilesAtPaths(
    ['abilities', 'effects', 'queries', 'terms'].map((name) => packagePath(`runtime/abilities/${name}.ts`)),
  );
  const holders = project.getSourceFileOrThrow('abilities.ts');
  const properties = files.flatMap((file) => file.getDescendantsOfKind(SyntaxKind.PropertySignature));
  return {
    names: [...new Set(properties.flatMap(namesOf))],
    card: shapeOf(holders.getInterfaceOrThrow('Card').getType()),
    keyword: shapeOf(holders.getInterfaceOrThrow('KeywordDefinition').getType()),
  };
}
