// A site may have Brotli copies of its large files. Only this decides whether to use them: sw.js keeps what the page used.

const PATIENCE_MS = 10_000;

function claimsBrotli() {
  try {
    return Boolean(new DecompressionStream("brotli") && crypto.subtle);
  } catch {
    return false;
  }
}

/** A browser may have learnt Brotli, or failed at it, when it stored the usual files. It may be offline now. */
async function isAnyStored(paths) {
  const stored = await Promise.all(paths.map(async (path) => caches.match(path, { ignoreVary: true })));
  return stored.some(Boolean);
}

/** The runtime, with its copies only if this browser should try them. */
export async function chooseFiles(runtime) {
  const usual = Object.keys(runtime.brotli);
  const tries = claimsBrotli() && !(await isAnyStored(usual).catch(() => false));
  return tries ? runtime : { ...runtime, brotli: {} };
}

/**
 * The contents of a copy. Rejects if the decoder fails, stalls once all has `arrived`, or gives other bytes than those
 * of this hash, since Brotli has no checksum of its own.
 */
export async function inflateCopy(response, hash, arrived) {
  const inflated = new Response(response.clone().body.pipeThrough(new DecompressionStream("brotli"))).arrayBuffer();
  const stalled = arrived.then(() => new Promise((resolve, reject) => setTimeout(reject, PATIENCE_MS)));
  const contents = await Promise.race([inflated, stalled]);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hash) throw new Error("The copy is not the original");
  return contents;
}
