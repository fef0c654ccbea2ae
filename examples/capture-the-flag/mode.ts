import { arenaMode } from 'grudge-arena';
import { decide, facts, goals, remember } from './bots.ts';
import { carry, grab, setUp, tag } from './rules.ts';

export const mode = arenaMode({
  name: 'capture-the-flag',
  rulesVersion: 1,
  props: 2,
  facts,
  goals,
  setUp,
  rules: { tag, grab, carry },
  bots: { remember, decide },
});
