import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/install-browser.ts',
  fullyParallel: true,
  // The clipboard is shared, so two windows at once would paste each other's text.
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  timeout: 60_000,
  use: { viewport: { width: 1280, height: 820 }, permissions: ['clipboard-read', 'clipboard-write'] },
})
