import type { Configuration } from 'electron-builder'

export default {
  appId: 'app.urloupe.URLoupe',
  icon: 'electron/icon.png',
  directories: { output: 'dist' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  files: ['out/{main,preload,renderer}/**', 'electron/icon.png'],
  // Beside the archive, where they can be read.
  extraResources: ['LICENSE', { from: 'out', to: 'licenses', filter: '*/licenses.md' }],
  // Every library is bundled. This answer keeps `node_modules`, with the optional `electron` package, out of the archive.
  beforeBuild: () => false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  fileAssociations: [
    {
      ext: 'har',
      name: 'URLoupe.har',
      description: 'HTTP Archive',
      mimeType: 'application/har+json',
      role: 'Viewer',
      rank: 'Alternate',
    },
  ],
  mac: {
    category: 'public.app-category.developer-tools',
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    // Setting the fuses breaks Electron's signature, and Apple silicon runs nothing unsigned. This one is ad hoc.
    identity: '-',
    hardenedRuntime: false,
  },
  win: { target: 'nsis' },
  // electron-builder registers file types only for an install for all users.
  nsis: { oneClick: false, perMachine: true, differentialPackage: false },
  dmg: { writeUpdateInfo: false },
  linux: {
    target: ['AppImage', 'deb'],
    category: 'Development',
    maintainer: 'The URLoupe authors',
    syncDesktopName: true,
  },
  // Its default switches the sandbox off everywhere. The AppImage's own launcher does so only where there can be none.
  appImage: { executableArgs: [] },
} satisfies Configuration
