import { ITEM_KINDS } from '../../../../level/arena.ts';
import { centreX, centreY } from '../../../../level/grid.ts';
import { plantBelief } from '../../../../match/inspect/mind-edits.ts';
import type { WhatIf } from '../../../../render/inspection.ts';
import type { Field, MindFocus } from '../../../../render/mode-view.ts';
import { nameOf } from '../../explain.ts';
import type { Deathmatch } from '../../mode.ts';
import { filePads } from '../../rules/state.ts';
import { ITEMS } from '../../tuning.ts';
import { padsByCell, sectorOf } from './truth.ts';

/** The floor without a pad that lies nearest a sector's middle. */
function bareCellIn(game: Deathmatch, sector: number): number {
  const { terrain, sectors } = game.minds;
  const pads = padsByCell(game);
  const middle = sectors.centreOf[sector];
  const away = (cell: number): number =>
    Math.abs(centreX(terrain.grid, cell) - centreX(terrain.grid, middle)) +
    Math.abs(centreY(terrain.grid, cell) - centreY(terrain.grid, middle));
  const bare = sectors.cellsOf[sector].filter((cell) => !pads.has(cell));
  return bare.reduce((best, cell) => (away(cell) < away(best) ? cell : best), bare.at(0) ?? middle);
}

function plantItem({ minds }: Deathmatch, bot: number, cell: number, kind: number): void {
  plantBelief(minds.ItemMemory, bot, cell, { kind, backFrom: 0, backBy: 0, goneFrom: 0, goneBy: 0 });
  minds.Goal.reviewTick[bot] = 0;
}

function movePad({ state }: Deathmatch, pad: number, cell: number): void {
  state.Position.x[pad] = centreX(state.arena.grid, cell);
  state.Position.y[pad] = centreY(state.arena.grid, cell);
  filePads(state);
}

export function listWhatIfs(game: Deathmatch, { bot, place }: MindFocus): WhatIf[] {
  const { arena, pads, Pad } = game.state;
  const names = arena.sectorNames;
  const sectorField = (label: string): Field => ({
    key: 'sector',
    label,
    choices: Object.fromEntries(names.entries()),
    initial: String(place ?? 0),
  });
  const describePad = (pad: number): string => `${ITEMS[Pad.kind[pad]].label} in ${names[sectorOf(game, pad)]}`;
  const kinds = Object.fromEntries(ITEMS.map(({ label }, kind) => [kind, label]));
  const plant: WhatIf = {
    label: 'Plant a false belief',
    hint: `${nameOf(game, bot)} will believe that it has just seen the item there, and may tell its team.`,
    fields: [
      { key: 'kind', label: 'Item', choices: kinds, initial: String(ITEM_KINDS.indexOf('heavy')) },
      sectorField('In sector'),
    ],
    edit(choices) {
      const [kind, sector] = [Number(choices.kind), Number(choices.sector)];
      const cell = bareCellIn(game, sector);
      return {
        label: `${nameOf(game, bot)} believed in a false ${ITEMS[kind].label} in ${names[sector]}`,
        apply: (branch) => plantItem(branch as Deathmatch, bot, cell, kind),
      };
    },
  };
  const padChoices = Object.fromEntries(Array.from(pads, (pad) => [pad, describePad(pad)]));
  const move: WhatIf = {
    label: 'Move an item',
    hint: 'No bot is told. Each finds out when it looks, or from a teammate.',
    fields: [{ key: 'pad', label: 'Item', choices: padChoices, initial: String(pads[0]) }, sectorField('To sector')],
    edit(choices) {
      const [pad, sector] = [Number(choices.pad), Number(choices.sector)];
      const cell = bareCellIn(game, sector);
      return {
        label: `the ${describePad(pad)} moved to ${names[sector]}`,
        apply: (branch) => movePad(branch as Deathmatch, pad, cell),
      };
    },
  };
  return pads.length > 0 ? [plant, move] : [plant];
}
