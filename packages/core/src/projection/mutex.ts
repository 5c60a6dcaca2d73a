/** Lets in one holder at a time, in order of arrival. */
export class Mutex {
  private last: Promise<void> = Promise.resolve();

  /** Resolves with the function that lets go. */
  acquire(): Promise<() => void> {
    const before = this.last;
    let release: () => void;
    this.last = new Promise((resolve) => (release = resolve));
    return before.then(() => release);
  }

  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    const release = await this.acquire();
    try {
      return await work();
    } finally {
      release();
    }
  }
}
