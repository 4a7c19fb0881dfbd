#!/usr/bin/env node
/** The `rift` bin. */
import { load } from './bytecode.ts';

load('./main.cjs');
