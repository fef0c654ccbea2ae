import type { Arena } from '../../level/arena.ts';
import { judgeSpawns } from './fairness.ts';
import { heatOf } from './heat.ts';
import type { Report } from './simulation.ts';
import { emptySurvey, surveyMatch } from './survey.ts';

addEventListener('message', ({ data: { arena, matches } }: MessageEvent<{ arena: Arena; matches: number }>) => {
  const survey = emptySurvey(arena);
  while (survey.matches < matches) {
    surveyMatch(arena, survey);
    postMessage({
      matches: survey.matches,
      // Kills are too few to show a pattern cell by cell.
      heat: { kills: heatOf(arena.grid, survey.kills, 3), traffic: heatOf(arena.grid, survey.traffic, 0) },
      spawns: judgeSpawns(survey.spawns),
    } satisfies Report);
  }
});
