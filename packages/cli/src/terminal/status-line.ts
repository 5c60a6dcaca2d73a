const ERASE_LINE = '\r\u001b[2K';

/** The last line of a terminal, which is drawn over and over while other output scrolls above it. */
class StatusLine {
  readonly isAvailable = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private text = '';

  show(text: string): void {
    // A line that wrapped could not be erased.
    this.text = text.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(ERASE_LINE + this.text);
  }

  clear(): void {
    if (this.text) this.show('');
  }

  above(stream: NodeJS.WriteStream, output: string): void {
    if (this.text) process.stderr.write(ERASE_LINE);
    stream.write(output);
    if (this.text) process.stderr.write(this.text);
  }
}

export const statusLine = new StatusLine();

/** Writes a line of the command's result to stdout. */
export function print(line: string): void {
  statusLine.above(process.stdout, `${line}\n`);
}
