import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This package: a checkout, or a course's `node_modules/stampede`. The course is the working folder. */
export const PACKAGE_ROOT = join(fileURLToPath(import.meta.url), '../../..');

export const inPackage = (...parts: string[]): string => join(PACKAGE_ROOT, ...parts);

export const isCheckout = (): boolean => process.cwd() === PACKAGE_ROOT;
