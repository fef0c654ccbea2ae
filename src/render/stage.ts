import { DirectionalLight, HemisphereLight, Scene, type WebGLRenderer, type Object3D } from 'three';
import type { Batch } from './batch.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects.ts';
import { Labels } from './labels.ts';
import { QUALITY_LIMITS, QualityGovernor, type Quality } from './quality.ts';
import { createShapes, type Shapes } from './shapes.ts';
import { Surface } from './surface.ts';

/** Of text, which stays sharp at any quality. */
const MAX_PIXEL_RATIO = 2;

/** Part of a match's surroundings, which the stage frees when the match is left. */
export interface Scenery {
  readonly object: Object3D;
  dispose(): void;
}

/** The one renderer of the page. Each frame, a view frames the camera and lists its shapes and labels. */
export class Stage {
  readonly camera: Camera = new Camera();
  readonly labels: Labels = new Labels(this.camera);
  readonly shapes: Shapes;
  readonly effects: Effects;
  readonly governor: QualityGovernor = new QualityGovernor();
  chosenQuality: Quality | 'auto' = 'auto';
  private readonly surface: Surface = new Surface();
  /** What the canvases were last sized for. */
  private fitted: readonly unknown[] = [];
  private readonly scene: Scene = new Scene();
  private readonly container: HTMLElement;
  private readonly scenery: Scenery[] = [];
  private readonly retired: Scenery[] = [];

  /** Throws where WebGL is not available. */
  constructor(container: HTMLElement) {
    this.container = container;
    this.shapes = createShapes(this.scene);
    this.effects = new Effects(this.shapes);
    const sun = new DirectionalLight(0xffffff, 1.7);
    sun.position.set(-0.5, 1, 0.35);
    this.scene.add(sun, new HemisphereLight(0xffffff, 0x39415c, 1.9));
    container.append(this.renderer.domElement, this.labels.canvas);
  }

  /** It becomes another if a lost context is never restored. */
  get renderer(): WebGLRenderer {
    return this.surface.renderer;
  }

  /** Whether the browser has taken the graphics away for now. */
  get isLost(): boolean {
    return this.surface.isLost;
  }

  get quality(): Quality {
    return this.chosenQuality === 'auto' ? this.governor.quality : this.chosenQuality;
  }

  add<Added extends Scenery>(scenery: Added): Added {
    this.scenery.push(scenery);
    this.scene.add(scenery.object);
    return scenery;
  }

  /** Draws one frame. `seconds` is the game time since the last, by which the effects move on. */
  render(seconds: number, drawView: () => void): void {
    this.fitContainer();
    this.labels.clear();
    drawView();
    this.labels.placeTags();
    this.effects.draw(seconds);
    for (const batch of Object.values(this.shapes) as Batch[]) batch.flush();
    this.renderer.render(this.scene, this.camera.lens);
    this.freeRetired();
  }

  /** Empties the stage for another view. The old scenery is freed after the next frame, which so reuses its shaders. */
  strike(): void {
    for (const scenery of this.scenery) scenery.object.removeFromParent();
    this.retired.push(...this.scenery.splice(0));
    this.effects.clear();
  }

  /** Frees all that a match added. */
  clear(): void {
    this.strike();
    this.freeRetired();
    this.camera.cut();
    this.camera.release();
    this.labels.clear();
    this.renderer.clear();
  }

  private freeRetired(): void {
    for (const scenery of this.retired.splice(0)) scenery.dispose();
  }

  private fitContainer(): void {
    const { camera, renderer } = this;
    const { clientWidth: width, clientHeight: height } = this.container;
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const limits = QUALITY_LIMITS[this.quality];
    const wanted = [width, height, pixelRatio, limits, renderer];
    if (wanted.every((value, index) => value === this.fitted[index])) return;
    this.fitted = wanted;
    this.effects.debris = limits.debris;
    camera.width = width;
    camera.height = height;
    renderer.setDrawingBufferSize(width, height, Math.min(pixelRatio, limits.pixelRatio));
    this.labels.resize(width, height, pixelRatio);
  }
}
