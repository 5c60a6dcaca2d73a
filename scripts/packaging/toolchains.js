import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** The oldest Node that we support with the npm that it comes with, and a new one with no compiler to turn to. */
const toolchains = {
  node20: { node: '20.19' },
  node24: { node: '24', npm: '12', variables: { CC: 'false', CXX: 'false' } },
};

/** Installs one with micromamba, and gives the environment in which `node` and `npm` are those. */
export function installToolchain(name, scratch, plainEnv) {
  if (!Object.hasOwn(toolchains, name))
    throw new Error(`--on takes ${Object.keys(toolchains).join(' or ')}.`);
  const { node, npm, variables } = toolchains[name];
  const prefix = join(scratch, name);
  const env = { ...plainEnv, ...variables, PATH: join(prefix, 'bin') + delimiter + plainEnv.PATH };
  const run = (command, ...args) => execFileSync(command, args, { cwd: scratch, env });
  run(
    'micromamba',
    'create',
    '--quiet',
    '--yes',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    `nodejs=${node}`,
  );
  if (npm) run('npm', 'install', '--global', '--prefix', prefix, `npm@${npm}`);
  return env;
}
