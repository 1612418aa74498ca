// Keeps one whole version of the site for use offline. The build fills in its files.

const FILES = {{files}};
const PREFIX = `nim ${registration.scope} `;
const CACHE = PREFIX + "{{version}}";

async function install() {
  const page = await fetch("./", { cache: "reload" });
  const text = await page.clone().text();
  if (!text.includes("{{runtime}}") || !text.includes("{{game}}")) {
    throw new Error("The host is between two versions");
  }
  // What lies in a folder is named for its content, so an earlier version's copy will do.
  const responses = await Promise.all(FILES.map(async (file) => {
    const response = (file.includes("/") && await caches.match(file)) || await fetch(file);
    if (!response.ok) throw new Error(`The host lacks ${file}`);
    return new Response(await response.blob(), response);
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  await cache.put("./", page);
  // A running game has all its files in memory, so this changes only the next visit.
  await skipWaiting();
}

async function forgetOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A page that is still loading may need the version before this one.
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: CACHE });
  return kept || (address !== registration.scope && await caches.match(request)) || fetch(request);
}

oninstall = (event) => event.waitUntil(install());
onactivate = (event) => event.waitUntil(forgetOldVersions());
onfetch = (event) => event.respondWith(answer(event.request));
