// Keeps the site for use offline. The build sets SITE, and this file must import nothing.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little that is used of a service worker's global scope, whose full types clash with the page's. */
const worker = self as unknown as {
  SITE: { version: string; files: string[] };
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin's caches.
const CACHE_PREFIX = `shufflescope ${scope} `;
const CACHE = CACHE_PREFIX + worker.SITE.version;

worker.addEventListener("install", (event) => {
  // A file that keeps its name may be stale in the browser's own cache.
  const requests = worker.SITE.files.map(
    (file) => new Request(scope + file, { cache: isImmutable(file) ? "default" : "no-cache" }),
  );
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith(CACHE_PREFIX) && name !== CACHE;
  const dropOld = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/s, "");
  const file = path.slice(scope.length) || "index.html";
  if (request.method !== "GET" || !path.startsWith(scope) || !worker.SITE.files.includes(file)) return;

  const kept = () => caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  // Pages come from the network while there is one, so that a new deploy shows at once.
  const response = isImmutable(file)
    ? kept().then((hit) => hit ?? fetch(request))
    : fetch(request, { cache: "no-cache" }).catch(async () => unredirected(await kept()));
  event.respondWith(response);
});

/** These have a digest of their content in their names. */
function isImmutable(file: string): boolean {
  return file.startsWith("assets/");
}

/** Some hosts redirect index.html to its folder, and a browser will not show a page that was kept that way. */
function unredirected(response: Response | undefined): Response {
  return response ? new Response(response.body, response) : Response.error();
}
