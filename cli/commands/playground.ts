import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT, Failure, messageOf, systemCodeOf, type ExitCode } from '../failure.ts';
import { packagePath } from '../files.ts';
import type { JsonOption } from '../options.ts';
import { HOST, portOf, serveFolder } from '../playground-server.ts';
import { print, printJson } from '../terminal.ts';

const USUAL_PORT = 4173;

export async function run(
  _: undefined,
  { port = USUAL_PORT, json }: JsonOption & { port?: number },
): Promise<ExitCode> {
  const folder = packagePath('dist/playground');
  if (!existsSync(join(folder, 'index.html')))
    throw new Failure('the playground is not built. Run "npm run build"');
  const server = await serveFolder(folder, port).catch((error: unknown) => {
    const cause =
      systemCodeOf(error) === 'EADDRINUSE'
        ? `another program has it (if a playground, open http://${HOST}:${port}/)`
        : messageOf(error);
    throw new Failure(
      `cannot use port ${port}: ${cause}. --port takes another, but a browser keeps saved work by port, so yours would not be there`,
    );
  });
  const url = `http://${HOST}:${portOf(server)}/`;
  if (json) printJson({ url });
  else print(`The playground is at ${url} (Ctrl+C stops it)`);
  return EXIT.fine;
}
