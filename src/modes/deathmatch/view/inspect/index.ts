import type { Inspection } from '../../../../render/inspection.ts';
import type { Deathmatch } from '../../mode.ts';
import type { DeathmatchView } from '../game-view.ts';
import { DeathmatchMinds } from './minds-view.ts';
import { probeDeathmatch } from './probe.ts';
import { listWhatIfs } from './what-ifs.ts';

export const inspection: Inspection<Deathmatch> = {
  probe: probeDeathmatch,
  minds: ({ scene }: DeathmatchView) => new DeathmatchMinds(scene),
  whatIfs: listWhatIfs,
};
