// The service worker. A build puts it at the site's root, which makes the whole site its scope.
import { obey } from "../offline/commands.js";
import { respond } from "../offline/respond.js";
import { root } from "../offline/store.js";

// TypeScript cannot check a worker's globals and a page's in one program.
const worker = /** @type {any} */ (self);

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(obey(event.data));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(root.href)) event.respondWith(respond(event));
};
