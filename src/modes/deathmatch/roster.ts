import type { Seat } from '../../engine/mode.ts';
import { PERSONALITY_NAMES, type PersonalityName } from './personalities.ts';
import type { DeathmatchSettings } from './settings.ts';

const CALLSIGNS = `Ash Bolt Cinder Dart Echo Flint Gale Hex Ion Jinx Kite Lux Moth Nova Onyx Pike Quill Rook Slate Thorn
  Umber Vex Wren Xeno Yarrow Zinc Amp Brine Cog Dusk Ember Fuse`.split(/\s+/);

export interface FighterSeat extends Seat {
  /** Its index in the settings' `sides`; the same as `team` except in a free-for-all. */
  readonly side: number;
  /** Absent for a person, and where the settings give the bots none. */
  readonly personality: PersonalityName | undefined;
}

/** Deals seats to the sides in turn, so that no side always moves or spawns first. */
export function dealSeats({
  sides,
  freeForAll,
  people,
  online,
  personalities,
}: DeathmatchSettings): Omit<FighterSeat, 'entity'>[] {
  const seats: Omit<FighterSeat, 'entity'>[] = [];
  const humanNames = new Set(sides.flatMap(({ humans }) => humans));
  const hasPersonalities = personalities === 'on' || (personalities === 'played' && (online || humanNames.size > 0));
  const longest = Math.max(...sides.map(({ size }) => size));
  for (let place = 0; place < longest; place++) {
    sides.forEach(({ size, humans }, side) => {
      if (place >= size) return;
      const round = Math.floor(seats.length / CALLSIGNS.length);
      // A callsign goes with its seat, so a bot stays on its team whether or not a human plays.
      let callsign = CALLSIGNS[seats.length % CALLSIGNS.length] + (round === 0 ? '' : ` ${round + 1}`);
      while (humanNames.has(callsign)) callsign += ' Bot';
      const human = place < humans.length;
      seats.push({
        name: human ? humans[place] : (people?.[seats.length] ?? callsign),
        team: freeForAll ? seats.length : side,
        side,
        human,
        personality:
          hasPersonalities && !human && !people?.[seats.length]
            ? PERSONALITY_NAMES[seats.length % PERSONALITY_NAMES.length]
            : undefined,
      });
    });
  }
  return seats;
}
