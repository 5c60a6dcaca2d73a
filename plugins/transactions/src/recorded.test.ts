import { readFileSync } from 'node:fs';
import { toJson, toValue } from '@starwake/core';
import { SimulatedChain, startSimulatedRpc, writeLake } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  testFolder,
  testHarness,
} from '@starwake/testing/vitest';
import { Networks, xdr } from '@stellar/stellar-sdk';
import { expect, it, onTestFinished } from 'vitest';
import transactions from './index.js';

const jsonOf = (base64: string) => toJson(toValue(xdr.ScVal.fromXdr(base64, 'base64')));
