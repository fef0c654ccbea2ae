import { SaxesParser } from 'saxes';
import { InputError } from '../../input-error.ts';
import { MAX_ELEMENTS } from './document.ts';

const MAX_XML_DEPTH = 64;
const MAX_XML_MARKS = 2_000_000;
const MAX_ATTRIBUTES = 100;

/** An element's attributes and children, under the keys that Tiled's JSON format uses for them. */
type Fields = Record<string, unknown>;

/** The list that each element joins, and for a layer its type. */
const LISTS = new Map([
  ['tileset', ['tilesets']],
  ['layer', ['layers', 'tilelayer']],
  ['objectgroup', ['layers', 'objectgroup']],
  ['imagelayer', ['layers', 'imagelayer']],
  ['group', ['layers', 'group']],
  ['object', ['objects']],
  ['tile', ['tiles']],
  ['chunk', ['chunks']],
  ['property', ['members']],
]);

interface Element {
  readonly name: string;
  readonly fields: Fields;
  readonly gids: number[];
  text: string;
}

const holdsTiles = (element: Element | undefined): boolean => element?.name === 'data' || element?.name === 'chunk';

/** The parser starts a piece of text at each of these, which costs far more than the character does. */
function checkMarks(text: string, source: string): void {
  const mark = /[\r\n\t<&"'?\]-]/g;
  for (let count = 1; mark.test(text); count++) {
    if (count <= MAX_XML_MARKS) continue;
    const advice = text.includes('<tile gid=') ? '; save the layers as CSV' : '';
    throw new InputError(
      `${source}: over the limit of ${MAX_XML_MARKS} tags, quotes, line breaks and other markup${advice}`,
    );
  }
}

function parsePoints(points: unknown): Fields[] {
  const pairs = typeof points === 'string' ? (points.match(/\S+/g) ?? []) : [];
  return pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y: y ?? '' }));
}

function attach({ name, fields, gids, text }: Element, parent: Element): void {
  const into = parent.fields;
  if (name === 'data' || name === 'chunk') fields.data = text.trim() || gids;
  if (name === 'property') fields.value ??= text;

  if (name === 'data') {
    const { encoding, compression, data, chunks } = fields;
    Object.assign(into, { encoding, compression, data, chunks });
  } else if (name === 'properties') into.properties = fields.members;
  else if (name === 'polygon' || name === 'polyline') into[name] = parsePoints(fields.points);
  else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) into[name] = true;
  else if (parent.name === 'template' || (parent.name === 'tile' && name === 'objectgroup')) into[name] = fields;
  else if (LISTS.has(name)) {
    const [key, type] = LISTS.get(name)!;
    if (type) fields.type = type;
    if (!Array.isArray(into[key])) into[key] = [];
    (into[key] as Fields[]).push(fields);
  }
}

/** Turns a map, tileset or template from Tiled's XML format into its JSON one. Each part keeps its `line`. */
export function xmlToJson(text: string, source: string): Fields {
  checkMarks(text, source);
  const parser = new SaxesParser({ defaultXMLVersion: '1.0', forceXMLVersion: true, xmlns: false });
  const path: Element[] = [];
  // The XML standard allows nothing before the declaration, but a stray blank line there is harmless.
  const body = text.trimStart();
  const skippedLines = text.slice(0, Math.min(text.length - body.length, 1000)).split('\n').length - 1;
  let root: Fields = {};
  let [elements, attributeCount] = [0, 0];
  const refuse = (cause: string): never => {
    throw new InputError(`${source}: line ${parser.line + skippedLines}: ${cause}`);
  };
  const count = (): void => {
    if (++elements > MAX_ELEMENTS) refuse(`over the limit of ${MAX_ELEMENTS} XML elements and points`);
  };
  const addText = (part: string): void => {
    const element = path.at(-1);
    if (element && part.trim() !== '') element.text += part;
  };
  parser.on('error', ({ message }) => refuse(`not valid XML: ${message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100)}`));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('attribute', () => {
    if (++attributeCount > MAX_ATTRIBUTES) refuse(`an element is over the limit of ${MAX_ATTRIBUTES} attributes`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    attributeCount = 0;
    const parent = path.at(-1);
    // The oldest encoding has an element for each cell, which is kept as a bare number.
    if (name === 'tile' && holdsTiles(parent)) return void parent!.gids.push(Number(attributes.gid ?? 0));
    count();
    for (const _ of attributes.points?.matchAll(/\S+/g) ?? []) count();
    if (path.length === MAX_XML_DEPTH) refuse(`nested deeper than the limit of ${MAX_XML_DEPTH}`);
    path.push({ name, fields: { ...attributes, line: parser.line + skippedLines }, gids: [], text: '' });
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'tile' && holdsTiles(path.at(-1))) return;
    const element = path.pop()!;
    if (path.length > 0) attach(element, path.at(-1)!);
    else root = { ...element.fields, type: name };
  });
  parser.write(body).close();
  return root;
}
