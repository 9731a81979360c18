import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['tests/engines/*.check.ts'],
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
