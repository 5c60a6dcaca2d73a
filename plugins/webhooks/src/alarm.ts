/** Lets a loop sleep until there is news. A ring while it is awake cuts its next sleep short. */
export class Alarm {
  private rung = false;
  private wake?: () => void;

  readonly ring = (): void => {
    this.rung = true;
    this.wake?.();
  };

  async sleep(ms: number, signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', this.ring);
    // It always yields: SQLite answers without a turn of the event loop, which a busy loop would starve.
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        this.wake = undefined;
        setImmediate(resolve);
      };
      if (this.rung || signal.aborted) this.wake();
    });
    signal.removeEventListener('abort', this.ring);
    this.wake = undefined;
    this.rung = false;
  }
}
