import { audit } from './audit.ts';
import { chain } from './chain.ts';
import { findingNames, findings } from './findings.ts';
import { input } from './input.ts';
import { parsing } from './parsing.ts';
import { report } from './report.ts';
import { values } from './values.ts';

export const en = { audit, chain, findings, findingNames, input, parsing, report, values };
