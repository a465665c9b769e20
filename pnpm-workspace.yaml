packages:
  - packages/*
  - examples/*
  - scripts

# Puts `objectsmith` in node_modules/.bin. It is not in package.json, because an install from Git
# has npm read that file, and npm refuses `link:`.
packageExtensions:
  objectsmith-monorepo:
    dependencies:
      '@objectsmith/cli': link:packages/cli

onlyBuiltDependencies:
  - better-sqlite3
  - sqlite3

# An optional peer, such as sqlite3, is installed only where a package asks for it.
autoInstallPeers: false
