packages:
  - packages/*
  - examples/*

onlyBuiltDependencies:
  - better-sqlite3
  - sqlite3

# An optional peer, such as sqlite3, is installed only where a package asks for it.
autoInstallPeers: false
