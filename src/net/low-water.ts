/** The least of the last few readings of a buffer's level: how much of it jitter leaves untouched. */
export class LowWater {
  private readonly readings: Float64Array;
  private noted: number = 0;

  constructor(readings: number) {
    this.readings = new Float64Array(readings);
  }

  get least(): number {
    let least = Infinity;
    for (let index = 0; index < this.readings.length; index++) least = Math.min(least, this.readings[index]);
    return least;
  }

  note(level: number): void {
    if (this.noted === 0) this.readings.fill(level);
    this.readings[this.noted++ % this.readings.length] = level;
  }

  reset(): void {
    this.noted = 0;
  }
}
