/** The service worker. It stores one whole release, and serves the page from it with no network. */

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: every file, and the name of the script that this release's page starts. */
declare const FILES: PrecacheEntry[];
declare const ENTRY: string;

const HOME = self.registration.scope;
/** The served page's own addresses, for a table, a tournament and a replay. */
const DEEP = /^[ter]\/[^/]+$/;

const release = new PrecacheController({
  plugins: [
    {
      // A broken copy in the browser's cache would otherwise fail every later try too, for a year.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      // Each file is checked against its hash but the page, to which a server adds tags. A Wi-Fi's sign-in page,
      // or the page of another release, fails the install, and the release that is stored stays as it was.
      async cacheWillUpdate({ request, response }) {
        const isPage = request.url.split("?")[0] === HOME;
        return response.ok && (!isPage || (await response.clone().text()).includes(ENTRY)) ? response : null;
      },
    },
  ],
});
release.precache(FILES);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page asks for this between rounds. Another tab may be in one, and need the old release's files.
self.addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1) await self.skipWaiting();
  };
  if (event.data === "take-over") event.waitUntil(takeOver());
});

/** A table needs the server's own release, so the stored page only stands in, to say that the server is away. */
async function deepPage(request: Request): Promise<Response> {
  const answer = await fetch(request).catch(() => Response.error());
  const stored = (answer.type === "error" || answer.status >= 500) && (await release.matchPrecache(HOME));
  if (!stored) return answer;
  const html = (await stored.text()).replace('<base href="./">', '<base href="../">');
  return new Response(html, { headers: stored.headers });
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const [path = ""] = request.url.slice(HOME.length).split(/[?#]/);
  const from = async (url: string) => (await release.matchPrecache(url)) ?? fetch(request);
  if (request.mode !== "navigate") {
    // The page fetches home only to learn which release the server has.
    if (path && release.getCacheKeyForURL(request.url)) event.respondWith(from(request.url));
  } else if (path === "" || path === "index.html") event.respondWith(from(HOME));
  else if (DEEP.test(path)) event.respondWith(deepPage(request));
});
