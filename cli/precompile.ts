/** The build runs this in place of the bin, to leave bytecode for it. */
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { compileWith, load, saveBytecode } from './bytecode.ts';

// A large set reaches nearly all of the compiler, so all of it is compiled.
compileWith((source, filename) => {
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  setFlagsFromString('--lazy');
  return script;
});

// Bytecode must be saved under the flags that a run starts with.
process.env['RIFT_PRECOMPILING'] = '1';
process.on('exit', saveBytecode);
load('./main.cjs');
