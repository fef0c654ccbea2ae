import type { Commands } from '../../../engine/commands.ts';
import type { EventRing } from '../../../engine/events.ts';
import type { Seat } from '../../../engine/mode.ts';
import type { Vectors } from '../../../engine/motion.ts';
import { mindComponent } from '../../../engine/world.ts';
import type { Minds } from '../bots/minds.ts';
import { REPORT_WIDTH } from '../bots/radio.ts';
import type { Rules } from '../rules/state.ts';

/** What people and their bot teammates say to each other. */
export interface Comms {
  readonly minds: Minds;
  readonly seats: readonly Seat[];
  readonly events: EventRing;
  /** These two are read only for the person who pings, to find the spot that they point at. */
  readonly Command: Commands;
  readonly Position: Vectors;
  readonly Voice: {
    /** 1 while a person plays the seat. */
    readonly human: Uint8Array;
    /** For which the seat's present holder has played it. */
    readonly playedTicks: Int32Array;
    readonly quietUntilTick: Int32Array;
    /** The last thing that a bot called out, so that it does not repeat itself. */
    readonly lastCall: Int32Array;
  };
  /** By team: keeps a large team from talking all at once. */
  readonly teamQuietUntilTick: Int32Array;
}

export function createComms(
  { world, Command, Position, teamKills }: Rules,
  minds: Minds,
  seats: readonly Seat[],
): Comms {
  const size = seats.length + 1;
  const Voice = mindComponent(world, {
    human: new Uint8Array(size),
    playedTicks: new Int32Array(size),
    quietUntilTick: new Int32Array(size),
    lastCall: new Int32Array(size),
  });
  for (const { entity, human } of seats) Voice.human[entity] = Number(human);
  const quiet = mindComponent(world, { teamQuietUntilTick: new Int32Array(teamKills.length) });
  return { minds, seats, events: world.events, Command, Position, Voice, ...quiet };
}

/**
 * A bot whose seat a person takes keeps watching and listening, ready to stand in. It stops talking, because the
 * plans that it would announce are not the person's.
 */
export function handOverVoice({ minds: { Radio }, Voice }: Comms, entity: number, toHuman: boolean): void {
  Voice.human[entity] = Number(toHuman);
  Voice.quietUntilTick[entity] = 0;
  Radio.isMuted[entity] = Number(toHuman);
  for (const reports of [Radio.posted, Radio.heard])
    reports.fill(0, entity * REPORT_WIDTH, (entity + 1) * REPORT_WIDTH);
}
