import { hash } from 'node:crypto';
import { hashWith } from '../packages/engine/src/base/hash';

// As the command line does, for speed. The browser's tests hold the portable hash to this one.
hashWith((text) => hash('sha256', text));
