/** The task of a thread in the pool: it plays the games whose numbers it is sent. */
import { Tinypool } from 'tinypool';
import { playBatch, type Batch, type Deal, type Series } from '../../runtime/index.ts';

const versions: Series[] = Tinypool.workerData;

export default ({ numbers, deals }: { numbers: number[]; deals?: Deal[] }): Batch =>
  playBatch(versions, numbers, deals);
