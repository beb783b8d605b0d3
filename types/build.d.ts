/** A file of the site, as the service worker knows it. */
interface SiteFile {
  /** From the site's top. A page's is its folder. */
  address: string;
  /** The start of the SHA-256 of its contents, in hex. */
  fingerprint: string;
  /** Its size once it is compressed. */
  bytes: number;
  /** The addresses of the assets that a page loads. */
  needs: string[];
}

/** What the generator writes at the top of the service worker. */
declare const BUILD: { version: string; files: SiteFile[] };
