import { computed, effect } from '@preact/signals';
import { Speaker } from '../audio/speaker.ts';
import { Controls } from '../input/controls.ts';
import { InputError } from '../level/input-error.ts';
import type { Devices } from '../render/mode-view.ts';
import { Stage } from '../render/stage.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Preferences } from '../ui/settings/preferences.ts';

function createStage(container: HTMLElement): Stage {
  try {
    return new Stage(container);
  } catch (cause) {
    const advice = "Turn on hardware acceleration in the browser's settings, or try another browser.";
    throw new InputError(`Grudge needs WebGL 2 to draw, and this browser did not provide it. ${advice}`, { cause });
  }
}

/** Made once, for the first match, and kept for all later ones. They follow the player's settings. */
export function createDevices(container: HTMLElement, shelf: Shelf, { current, reducesMotion }: Preferences): Devices {
  const [stage, controls, speaker] = [createStage(container), new Controls(container), new Speaker()];
  effect(() => {
    speaker.setVolumes(current.value);
    stage.chosenQuality = current.value.quality;
    stage.effects.isCalm = reducesMotion.value;
  });
  // Apart from the rest, because new bindings let go of every key that is held.
  const bindings = computed(() => current.value.bindings);
  effect(() => controls.setBindings(bindings.value));
  return { stage, controls, speaker, shelf };
}
