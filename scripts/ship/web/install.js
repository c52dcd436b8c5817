// Where a browser allows no service worker, the site still plays, though not offline.
navigator.serviceWorker?.register("service_worker.js").catch(() => {});
