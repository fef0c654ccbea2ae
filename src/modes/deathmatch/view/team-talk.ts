import { eventAt, type GameEvent } from '../../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import type { MapMark } from '../../../render/minimap.ts';
import type { Hud } from '../../../render/mode-view.ts';
import { PING_KINDS, type PingKind } from '../buttons.ts';
import { phraseCall, phraseRemark } from '../comms/phrases.ts';
import { CALL_OUT, PING, REMARK } from '../events.ts';
import { nameOf } from '../explain.ts';
import { colourOf, type Scene } from './scene.ts';

const PINGS: Record<PingKind, { label: string; colour: number }> = {
  enemies: { label: 'Enemies', colour: 0xff6f6f },
  supplies: { label: 'Supplies', colour: 0x5ee6a0 },
  danger: { label: 'Danger', colour: 0xf2c14e },
};
const PING_SOUND = [0.5, 0, 880, 0, 0.04, 0.18, 0, 1, 0, 0, 440, 0.07];
const RADIO_SOUND = [0.18, 0, 1250, 0, 0.015, 0.03, 1, 1, 0, 0, -300, 0.02];
const SHOWN_TICKS = 7 * TICKS_PER_SECOND;
const MOST_SHOWN = 3;

/** What the viewer's team pings and calls out, and what opponents say to the viewer. */
export class TeamTalk {
  private readonly scene: Scene;
  private said: (GameEvent & { id: number; tick: number })[] = [];

  constructor(scene: Scene) {
    this.scene = scene;
  }

  listen(slot: number): void {
    const { game, viewer, speaker } = this.scene;
    const { team } = game.state.Fighter;
    const type = game.world.events.type[slot];
    if (viewer === NOBODY || (type !== PING && type !== CALL_OUT && type !== REMARK)) return;
    const event = eventAt(game.world.events, slot);
    if (type === REMARK ? event.subject !== viewer : team[event.actor] !== team[viewer]) return;
    speaker.play(type === PING ? PING_SOUND : RADIO_SOUND, 1, 0, 'radio');
    const id = (this.said.at(-1)?.id ?? 0) + 1;
    this.said = [...this.said, { ...event, id, tick: game.world.tick }].slice(-MOST_SHOWN);
  }

  /** The places that the team is talking about. */
  marks(): (MapMark & { label: string | undefined })[] {
    const { game } = this.scene;
    return this.recent()
      .filter(({ type }) => type !== REMARK)
      .map(({ type, actor, value, x, y, tick }) => ({
        x,
        y,
        shape: 'ring',
        opacity: 1 - (game.world.tick - tick) / SHOWN_TICKS,
        ...(type === PING ? PINGS[PING_KINDS[value]] : { label: undefined, colour: colourOf(game, actor) }),
      }));
  }

  draw(): void {
    const { stage } = this.scene;
    for (const { x, y, label, colour, opacity = 1 } of this.marks()) {
      const across = (label ? 2.2 : 1.6) * (stage.effects.isCalm ? 1 : 1 + 0.15 * Math.sin(opacity * 56));
      stage.shapes.ring.add(x, y, 0.1, 0, across, across, 1, colour, opacity);
      if (label) stage.labels.text(label, x, y, 0.1, { pixels: 14, colour, opacity: Math.sqrt(opacity) });
    }
  }

  lines(): NonNullable<Hud['speech']> {
    const { game } = this.scene;
    return this.recent().map((event) => ({
      id: event.id,
      speaker: nameOf(game, event.actor),
      colour: colourOf(game, event.actor),
      words: this.phrase(event),
      isToPlayer: event.type === REMARK,
    }));
  }

  private phrase(event: GameEvent): string {
    const { game, viewer } = this.scene;
    if (event.type === PING)
      return `${PINGS[PING_KINDS[event.value]].label} in ${game.state.arena.sectorNames[event.subject]}.`;
    return event.type === REMARK ? phraseRemark(game, event) : phraseCall(game, event, viewer);
  }

  private recent(): TeamTalk['said'] {
    const now = this.scene.game.world.tick;
    return this.said.filter(({ tick }) => tick <= now && now - tick < SHOWN_TICKS);
  }
}
