// Only a first visit needs the decoder, so the build makes it a file of its own, which arrives with the runtime.

import { XzReadableStream } from "xz-decompress";

/** Rejects if the stream is damaged. Streams are unpacked one at a time, in the order of the calls. */
export const unpack = (stream) => new Response(new XzReadableStream(stream)).arrayBuffer();
