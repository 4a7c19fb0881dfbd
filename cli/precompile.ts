/** The build runs this in place of the bin, to leave bytecode for it. */
import { load, saveBytecode } from './bytecode.ts';

// Bytecode must be saved under the flags that a run starts with.
process.env['RIFT_PRECOMPILING'] = '1';
process.on('exit', saveBytecode);
load('./main.cjs');
