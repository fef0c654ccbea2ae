import { ITEM_KINDS, type ItemKind } from '../../arena.ts';
import type { Properties } from './document.ts';

// The words by which map makers say what a layer, tile or object is.

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));
const WALL = words(
  'wall solid collision collider collide collidable obstacle block blocked blocking blocker impassable unwalkable',
);
const FLOOR = words('walkable passable');
/** They add nothing to a name: "Wall Tiles" and "isSolid" mean what "Walls" and "solid" do. */
const FILLER = words('layer tile map object is has');
const SPAWN = words('spawn spawnpoint spawner respawn start player playerstart');
const SECTOR = words('sector room area zone region location');
const ITEM_WORDS: Record<ItemKind, ReadonlySet<string>> = {
  mega: words('mega megahealth'),
  heavy: words('heavy shotgun rocket'),
  health: words('health healthpack medkit medikit heart potion'),
  ammo: words('ammo ammunition bullet'),
  energy: words('energy battery'),
  armour: words('armour armor shield'),
  rifle: words('rifle gun weapon'),
};
/** "Mega health" is not plain health, and "rifle ammo" is not a rifle. */
const KINDS_BY_RANK: readonly ItemKind[] = [...new Set(['mega', 'ammo', 'heavy', ...ITEM_KINDS] as const)];
const KIND_PROPERTIES = words('item kind type pickup');

/** Lower case and singular, split at anything but letters and at inner capitals. */
function wordsOf(name: string): string[] {
  const spaced = name.slice(0, 100).replace(/([a-z])([A-Z][a-z])/g, '$1 $2');
  return (spaced.toLowerCase().match(/\p{L}+/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/s$/, ''))
    .filter((word) => !FILLER.has(word));
}

function saysOnly(name: string, vocabulary: ReadonlySet<string>): boolean {
  const found = wordsOf(name);
  return found.length > 0 && found.every((word) => vocabulary.has(word));
}

export function namesWalls(name: string): boolean {
  return saysOnly(name, WALL);
}

export function mentionsWalls(name: string): boolean {
  return wordsOf(name).some((word) => WALL.has(word));
}

export function namesSector(name: string): boolean {
  return saysOnly(name, SECTOR);
}

/** What the properties say of being a wall, if anything. The last has the final word. */
export function solidityOf(properties: Properties): boolean | undefined {
  for (const { name, value } of properties.toReversed()) {
    const isSet = typeof value !== 'object' && !/^(false|0|no|none|off)$/i.test(String(value).trim());
    if (namesWalls(name)) return isSet;
    if (saysOnly(name, FLOOR)) return !isSet;
    if (namesWalls(textOf(name, value))) return true;
  }
  return undefined;
}

function textOf(name: string, value: unknown): string {
  return typeof value === 'string' && KIND_PROPERTIES.has(name.toLowerCase()) ? value : '';
}

export type Furniture = ItemKind | 'spawn';

/** The item or spawn that a property such as `item`, or else one of the names, stands for. */
export function furnitureOf(properties: Properties, names: readonly string[]): Furniture | undefined {
  const said = [...properties.toReversed().map(({ name, value }) => textOf(name, value)), ...names].map(wordsOf);
  for (const found of said) {
    const kind = KINDS_BY_RANK.find((one) => found.some((word) => ITEM_WORDS[one].has(word)));
    if (kind) return kind;
  }
  return said.some((found) => found.some((word) => SPAWN.has(word))) ? 'spawn' : undefined;
}
