import { Speaker } from '../audio/speaker.ts';
import { Controls } from '../input/controls.ts';
import { InputError } from '../level/input-error.ts';
import type { Devices } from '../render/mode-view.ts';
import { Stage } from '../render/stage.ts';
import type { Shelf } from '../storage/shelf.ts';

function createStage(container: HTMLElement): Stage {
  try {
    return new Stage(container);
  } catch (cause) {
    const advice = "Turn on hardware acceleration in the browser's settings, or try another browser.";
    throw new InputError(`Grudge needs WebGL 2 to draw, and this browser did not provide it. ${advice}`, { cause });
  }
}

/** Made once, for the first match, and kept for all later ones. */
export function createDevices(container: HTMLElement, shelf: Shelf): Devices {
  return { stage: createStage(container), controls: new Controls(container), speaker: new Speaker(), shelf };
}
