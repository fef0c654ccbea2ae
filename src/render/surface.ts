import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { BACKGROUND } from './palette.ts';

/** How long the browser is given to restore a lost context, and then between tries at a new one. */
const PATIENCE_MS = 3000;

/** A WebGL canvas that outlives the loss of its context. three uploads everything again by itself. */
export class Surface {
  renderer: WebGLRenderer;
  private retry: number | undefined;

  /** Throws where WebGL is not available. */
  constructor() {
    // Colours pass through unconverted, so that the scene matches the same colours in the panels and legends.
    ColorManagement.enabled = false;
    this.renderer = this.createRenderer();
  }

  get isLost(): boolean {
    return this.retry !== undefined;
  }

  private createRenderer(): WebGLRenderer {
    const renderer = new WebGLRenderer({ antialias: true });
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.setClearColor(BACKGROUND);
    renderer.domElement.addEventListener('webglcontextlost', () => {
      this.retry ??= window.setInterval(() => this.replaceRenderer(), PATIENCE_MS);
    });
    renderer.domElement.addEventListener('webglcontextrestored', () => {
      if (renderer === this.renderer) this.recover();
    });
    return renderer;
  }

  private replaceRenderer(): void {
    const lost = this.renderer;
    try {
      this.renderer = this.createRenderer();
    } catch {
      // The graphics are still away; the next try comes by itself.
      return;
    }
    lost.domElement.replaceWith(this.renderer.domElement);
    lost.dispose();
    this.recover();
  }

  private recover(): void {
    clearInterval(this.retry);
    this.retry = undefined;
    this.renderer.setClearColor(BACKGROUND);
  }
}
