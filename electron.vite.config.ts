import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { CONTENT_SECURITY_POLICY } from './shared/shell/csp.ts'

/** The page carries the policy too, so that it binds on a server that sends no header. */
const policyInPage: Plugin = {
  name: 'policy-in-page',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
}

export default defineConfig({
  main: {
    build: {
      target: 'node20.19',
      rolldownOptions: {
        input: {
          main: 'electron/main.ts',
          start: 'electron/start.ts',
          cli: 'electron/cli/index.ts',
          library: 'shared/index.ts',
        },
        preserveEntrySignatures: 'allow-extension',
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: {
      rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false }), policyInPage],
    worker: { format: 'es' },
    build: {
      // The browser that stands in for Electron may be a few years older.
      target: 'chrome120',
      minify: true,
      // The policy allows no `data:` address.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2500,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
})
