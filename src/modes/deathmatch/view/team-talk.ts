import { eventAt, type GameEvent } from '../../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import type { Hud } from '../../../render/mode-view.ts';
import { PING_KINDS, type PingKind } from '../buttons.ts';
import { CALLS } from '../comms/call-outs.ts';
import { CALL_OUT, PING } from '../events.ts';
import { nameOf } from '../explain.ts';
import { colourOf, type Scene } from './scene.ts';

const PINGS: Record<PingKind, { label: string; colour: number }> = {
  enemies: { label: 'Enemies', colour: 0xff6f6f },
  supplies: { label: 'Supplies', colour: 0x5ee6a0 },
  danger: { label: 'Danger', colour: 0xf2c14e },
};
const PING_SOUND = [0.5, 0, 880, 0, 0.04, 0.18, 0, 1, 0, 0, 440, 0.07];
const SHOWN_TICKS = 5 * TICKS_PER_SECOND;
const MOST_SHOWN = 3;

/** The pings and call-outs of the viewer's team, on the floor and in the feed. */
export class TeamTalk {
  private readonly scene: Scene;
  private said: (GameEvent & { id: number; tick: number })[] = [];

  constructor(scene: Scene) {
    this.scene = scene;
  }

  listen(slot: number): void {
    const { game, viewer, speaker } = this.scene;
    const { team } = game.state.Fighter;
    const event = eventAt(game.world.events, slot);
    if (event.type !== PING && event.type !== CALL_OUT) return;
    if (viewer === NOBODY || team[event.actor] !== team[viewer]) return;
    if (event.type === PING) speaker.play(PING_SOUND);
    // Counting down keeps these apart from the kills in the feed.
    const id = (this.said.at(-1)?.id ?? 0) - 1;
    this.said = [...this.said, { ...event, id, tick: game.world.tick }].slice(-MOST_SHOWN);
  }

  draw(): void {
    const { game, stage } = this.scene;
    for (const { type, actor, value, x, y, tick } of this.recent()) {
      const age = (game.world.tick - tick) / SHOWN_TICKS;
      const { label, colour } =
        type === PING ? PINGS[PING_KINDS[value]] : { label: nameOf(game, actor), colour: colourOf(game, actor) };
      const across = (type === PING ? 2.2 : 1.2) * (1 + 0.15 * Math.sin(age * 40));
      stage.shapes.ring.add(x, y, 0.1, 0, across, across, 1, colour, 1 - age);
      stage.labels.text(label, x, y, 0.1, { pixels: type === PING ? 14 : 11, colour, opacity: 1 - age * age });
    }
  }

  lines(): NonNullable<Hud['feed']> {
    const { game } = this.scene;
    return this.recent().map(({ id, type, actor, subject, value }) => {
      const words = type === PING ? `${PINGS[PING_KINDS[value]].label} in` : CALLS[value];
      const speaker = { text: `${nameOf(game, actor)}:`, colour: colourOf(game, actor) };
      return { id, parts: [speaker, { text: `${words} ${game.state.arena.sectorNames[subject]}` }] };
    });
  }

  private recent(): TeamTalk['said'] {
    const now = this.scene.game.world.tick;
    return this.said.filter(({ tick }) => tick <= now && now - tick < SHOWN_TICKS);
  }
}
