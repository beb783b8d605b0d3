/** What the generator writes at the top of the service worker. */
declare const BUILD: { version: string; files: string[] };
