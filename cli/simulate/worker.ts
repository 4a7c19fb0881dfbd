/** A thread that plays the games whose numbers it is sent, once in each version of a series. */
import { parentPort, workerData } from 'node:worker_threads';
import { playGame, type Series } from '../../runtime/index.ts';

const versions: Series[] = workerData;

parentPort?.on('message', (number: number) =>
  parentPort?.postMessage(versions.map((series) => playGame(series, number))),
);
parentPort?.postMessage('ready');
