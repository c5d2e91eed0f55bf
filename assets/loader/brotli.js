// A site may have Brotli copies of its large files. sw.js stores the form that the page will ask for.

function canInflateBrotli() {
  try {
    return Boolean(new DecompressionStream("brotli"));
  } catch {
    return false;
  }
}

/** A browser may have learnt Brotli since it stored the usual files, and may be offline now. */
async function isAnyStored(paths) {
  const stored = await Promise.all(paths.map(async (path) => caches.match(path, { ignoreVary: true })));
  return stored.some(Boolean);
}

/** The runtime, with each file in the form that this browser should ask for. */
export async function chooseFiles(runtime) {
  const { data, brotli } = runtime;
  const usual = Object.keys(brotli);
  if (!usual.length || !canInflateBrotli() || (await isAnyStored(usual).catch(() => false))) return runtime;
  return { ...runtime, data: Object.fromEntries(Object.entries(data).map((file) => brotli[file[0]] ?? file)) };
}
