// Zod is a hundred modules. The build joins them here, and points the other packages' imports of Zod at this file.
export * from 'zod';
