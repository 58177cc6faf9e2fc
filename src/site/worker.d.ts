/** The release's name, and each of its files with that file's hash. */
declare const RELEASE: { name: string; files: [string, string][] };
