/** What a page asks of the service worker. `visited` has the whole addresses of what the page has loaded. */
type OfflineOrder = { visited: string[] } | "keep all" | "remove";

/** What the service worker answers, once or several times. */
interface OfflineStatus {
  state: "partial" | "downloading" | "stopped" | "whole";
  /** How much of the site is not kept yet, once it is compressed. */
  missingBytes: number;
}
