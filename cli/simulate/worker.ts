/** A thread that plays the games whose numbers it is sent. */
import { parentPort, workerData } from 'node:worker_threads';
import { playGame, type Series } from './play.ts';

const series: Series = workerData;

parentPort?.on('message', (number: number) => parentPort?.postMessage(playGame(series, number)));
