/** Reload the page, into the new release if one is waiting. */
export async function restart() {
  try {
    const { waiting } = await navigator.serviceWorker.getRegistration();
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage("take over");
    });
  } catch {
    // Nothing is waiting, or there are no service workers here.
  }
  location.reload();
}
