/** The build runs this in place of the bin, to leave bytecode for it. */
import { load, saveBytecode } from './bytecode.ts';

process.on('exit', saveBytecode);
load('./main.cjs');
