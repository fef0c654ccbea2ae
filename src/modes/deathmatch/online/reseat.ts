import { loadBots, type BotMemory } from '../../../ai/bot-memory.ts';
import { dropRecord, NONE, recordsOf } from '../../../memory/records.ts';
import type { Deathmatch } from '../mode.ts';

/**
 * Gives a seat to someone else in mid-match. The bots put its last holder out of mind, and recall from `stored` what
 * they know of the new one, so that nobody inherits another's grudges.
 */
export function reseat(
  { seats, minds, comms }: Deathmatch,
  index: number,
  name: string,
  stored: readonly BotMemory[],
): void {
  const stores = minds.stores.filter(({ lasting }) => lasting);
  // A record is about the seat if the name of its place changes with the seat's.
  const held = stores.flatMap(({ table, outbox, places }) =>
    [table, ...(outbox ? [outbox] : [])].flatMap((one) =>
      seats.flatMap(({ entity: bot }) =>
        recordsOf(one, bot).map((record) => ({
          table: one,
          bot,
          record,
          places,
          was: places.nameOf(one.place[record]),
        })),
      ),
    ),
  );
  const ofAbsentees = stored.map((memory) => {
    const tables = stores.map(({ name: key, places }) => {
      const records = memory.tables[key]?.records.filter(({ place }) => places.indexOf(place) === NONE) ?? [];
      return [key, { ...memory.tables[key], records }];
    });
    return { ...memory, tables: Object.fromEntries(tables) };
  });

  Object.assign(seats[index], { name });
  // From the end, because a dropped record's slot is taken by its mind's last.
  for (const { table, bot, record, places, was } of held.toReversed()) {
    if (places.nameOf(table.place[record]) !== was) dropRecord(table, bot, record);
  }
  const tables = Object.fromEntries(stores.map((store) => [store.name, store]));
  loadBots({ scope: stored.at(0)?.scope ?? '', title: '', seats, tables }, ofAbsentees);
  comms!.Voice.playedTicks[seats[index].entity] = 0;
}
