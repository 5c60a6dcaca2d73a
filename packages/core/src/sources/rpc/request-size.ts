const FIRST_PATIENCE = 8;
const MOST_PATIENCE = 512;

/** How much to ask for at once. It falls fast when a node struggles, and is ever slower to try more again. */
export class RequestSize {
  private successes = 0;
  /** Successes in a row before the size doubles. */
  private patience = 1;
  private hasGrown = true;

  constructor(
    private most: number,
    public value = most,
  ) {}

  get isReduced(): boolean {
    return this.value < this.most;
  }

  shrink(divisor: number): void {
    this.value = Math.ceil(this.value / divisor);
    if (this.hasGrown) this.patience = Math.min(MOST_PATIENCE, Math.max(FIRST_PATIENCE, this.patience * 2));
    [this.successes, this.hasGrown] = [0, false];
  }

  succeed(): void {
    if (++this.successes < this.patience || !this.isReduced) return;
    this.value = Math.min(this.most, this.value * 2);
    [this.successes, this.hasGrown] = [0, true];
  }

  /** Takes on a limit that the node has stated. */
  capAt(most: number): void {
    this.most = Math.min(this.most, most);
    this.value = Math.min(this.value, most);
  }
}
