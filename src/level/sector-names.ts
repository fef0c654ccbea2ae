const PLACES = `Atrium Bunker Cistern Dock Engine Forge Gallery Hangar Infirmary Junction Kiln Library Market Nave
  Orchard Plaza Quarry Reactor Silo Tower Undercroft Vault Workshop Yard Archive Bridge Chapel Den Foundry Garden
  Hall Lookout Mill Pit Refinery Stables Terrace Well Crypt Barracks`.split(/\s+/);

/** Extends a list of names to `count` unique ones that are short enough to call out. */
export function nameSectors(given: readonly string[], count: number): string[] {
  const names = new Set(given);
  for (let index = 0; names.size < count; index++) {
    const round = Math.floor(index / PLACES.length);
    names.add(PLACES[index % PLACES.length] + (round === 0 ? '' : ` ${round + 1}`));
  }
  return [...names];
}
