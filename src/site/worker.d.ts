/** The release's name, and each of its files with its hash, or for a page its stamp. */
declare const RELEASE: { name: string; files: [string, string][] };
