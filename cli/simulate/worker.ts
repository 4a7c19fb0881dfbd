/** The task of a thread in the pool: it plays the games whose numbers it is sent. */
import { Tinypool } from 'tinypool';
import { playBatch, type Batch, type Series } from '../../runtime/index.ts';

const versions: Series[] = Tinypool.workerData;

export default (numbers: number[]): Batch => playBatch(versions, numbers);
