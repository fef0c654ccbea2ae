import { bestScore } from '../../../ai/goals.ts';
import { dueOn } from '../../../ai/rota.ts';
import { NOBODY } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import { endOf } from '../../../memory/records.ts';
import { hear, post } from '../../../memory/sharing.ts';
import type { Minds } from './minds.ts';
import { MAX_MATES, REPORT, REPORT_WIDTH } from './radio.ts';
import { strengthOf } from './strength.ts';

/**
 * Teammates go over old records as a match begins, and after that pass on only news. If they kept reminding each other,
 * forgetting would cost a team nothing, and could not serve to make it easier.
 */
const BRIEFING_SECONDS = 30;
const NEWS_SECONDS = 5;

/** Each bot in its turn has its last message heard by its mates, and posts the next. */
export function share(minds: Minds): void {
  const { clock, talking, brainOf, stores, Radio } = minds;
  for (const bot of dueOn(talking, clock.tick)) {
    if (Radio.isMuted[bot] === 1) continue;
    report(minds, bot);
    for (const { name, table, outbox } of stores) {
      if (outbox === undefined || !brainOf[bot].tells.includes(name)) continue;
      for (let told = bot * outbox.capacity, end = endOf(outbox, bot); told < end; told++) {
        for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
          hear(table, Radio.mates[slot], outbox, told, bot);
        }
      }
      post(table, bot, outbox, table.now < BRIEFING_SECONDS || brainOf[bot].retells ? Infinity : NEWS_SECONDS);
    }
  }
}

function report({ terrain, Senses, Goal, Radio: { posted, heard } }: Minds, bot: number): void {
  const at = bot * REPORT_WIDTH;
  for (let field = at; field < at + REPORT_WIDTH; field++) heard[field] = posted[field];
  posted[at + REPORT.alive] = Senses.alive[bot];
  posted[at + REPORT.cell] = cellAt(terrain.grid, Senses.x[bot], Senses.y[bot]);
  posted[at + REPORT.strength] = strengthOf(Senses.gear, bot);
  posted[at + REPORT.goalKind] = Goal.kind[bot];
  posted[at + REPORT.goalSubject] = Goal.subject[bot];
  posted[at + REPORT.goalCell] = Goal.cell[bot];
  posted[at + REPORT.goalScore] = bestScore(Goal, bot);
}
