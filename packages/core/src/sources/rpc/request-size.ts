const SUCCESSES_BEFORE_GROWING = 8;

/** How much to ask for at once. It falls fast when a node struggles, and recovers slowly. */
export class RequestSize {
  private successes = 0;

  constructor(
    private most: number,
    public value = most,
  ) {}

  get isReduced(): boolean {
    return this.value < this.most;
  }

  /** `asked` is the size that failed, which may be less than the one allowed. */
  shrink(asked = this.value): void {
    this.value = Math.min(this.value, Math.ceil(asked / 4));
    this.successes = 0;
  }

  succeed(): void {
    if (++this.successes % SUCCESSES_BEFORE_GROWING === 0) this.value = Math.min(this.most, this.value * 2);
  }

  /** Takes on a limit that the node has stated. False if that changes nothing. */
  capAt(most: number): boolean {
    const isLower = most < this.most;
    this.most = Math.min(this.most, most);
    this.value = Math.min(this.value, most);
    return isLower;
  }
}
