// Installs the service worker, and moves to a new release when one has arrived.

// Browsers offer service workers only over HTTPS and on localhost. Elsewhere the page works online.
if ("serviceWorker" in navigator) {
  const { serviceWorker } = navigator;
  // A copy of the site in a folder above this one may be in control until ours is installed.
  const isOurs = () => serviceWorker.controller?.scriptURL === new URL("offline.js", location.href).href;
  let hasRelease = isOurs();
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasRelease) reload();
    hasRelease = isOurs();
  });
  const look = () => refresh(serviceWorker).catch(console.warn);
  void look();
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

/**
 * Looks for a newer release, or else has the one in hand stored again if it is missing.
 * @param {ServiceWorkerContainer} serviceWorker
 */
async function refresh(serviceWorker) {
  const registration = await serviceWorker.register("offline.js");
  await registration.update();
  // Work for the old release's worker would hold up the new one.
  if (!registration.installing && !registration.waiting) registration.active?.postMessage("fill");
}

/** A reload keeps the game, but would lose what is typed in a dialog. */
function reload() {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.addEventListener("close", () => location.reload());
  else location.reload();
}
