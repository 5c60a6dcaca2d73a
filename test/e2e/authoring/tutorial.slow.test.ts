import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { cliOutput, type CliProcess, startCli } from '../../support/cli.js';
import { linkModules, run } from '../../support/packages.js';

const tutorial = readFileSync(new URL('../../../docs/tutorial.md', import.meta.url), 'utf8');
/** Commands, and files, whose name is the line above them. */
const blocks = [...tutorial.matchAll(/(?:^`(\S+)`:\n\n)?^```\w+\n(.*?)^```/gms)];

it(
  'works as the tutorial says, on free ports and with the packages of this checkout',
  { timeout: 600_000 },
  async () => {
    let cwd = testFolder();
    let network!: CliProcess, indexer!: CliProcess;
    const outputs: string[] = [];
    const answers: Record<string, unknown>[][] = [];

    async function follow(line: string): Promise<unknown> {
      const [program, ...args] = line.replaceAll("'", '').split(' ');
      if (line === 'npm install') return linkModules(cwd);
      if (/^npm (init|install) /.test(line)) return;
      if (program === 'cd') return (cwd = join(cwd, args[0]!));
      if (line === 'npx starwake simulate') return (network = startCli(['simulate', '--port', 0], { cwd }));
      if (program === 'npx') {
        const [, url] = await network.printed(/^RPC: (\S+)\n/m);
        return cliOutput(
          args.slice(1).map((arg) => arg.replace('http://127.0.0.1:8000', url!)),
          { cwd },
        );
      }
      if (program === 'curl') {
        const path = args[0]!.replace('http://127.0.0.1:8080', '');
        await expect.poll(async () => (await indexer.get(path)).data).toHaveLength(3);
        return answers.push((await indexer.get<{ data: [] }>(path)).data);
      }
      const { scripts } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
      const [tool, ...words] = scripts[args[1] ?? '']?.split(' ') ?? [];
      if (line === 'npm run dev') return (indexer = startCli([...words, '--port', 0], { cwd }));
      if (tool === 'starwake') return cliOutput(words, { cwd });
      return outputs.push(await run(cwd, program!, ...args, ...(line === 'npm pack' ? ['--json'] : [])));
    }

    for (const [, file, text] of blocks) {
      if (file) writeFileSync(join(cwd, file), text!);
      else for (const line of text!.trim().split('\n')) await follow(line);
    }

    const [generatedTests, allTests, packed] = outputs;
    expect(generatedTests).toMatch(/ pass 3\n/);
    expect(allTests).toMatch(/ pass 4\n/);
    expect(packed).toContain('dist/savers.d.ts');
    expect(packed).not.toMatch(/\.test\.|\.db|indexer\.config/);
    expect(readFileSync(join(cwd, 'src/contract.gen.ts'), 'utf8')).toContain('term?: undefined');

    const { vault, saver } = answers[1]![0]!;
    await expect
      .poll(() => indexer.get(`/vault/${vault}/savers/${saver}`))
      .toSatisfy(({ indexed, on_chain }) => /^\d+$/.test(indexed) && indexed === on_chain);
  },
);
