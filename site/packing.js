// The large files are compressed by the build, since a plain file server compresses nothing.

/** @typedef {"gzip" | "weights"} Packing "weights" is gzip after {@link splitWeights}. */

/**
 * A network is mostly small 16-bit numbers. With each sign moved to the lowest bit, and the high bytes after all the
 * low ones, gzip makes it a fifth smaller.
 * @param {Uint8Array} bytes An even number of them.
 */
export function splitWeights(bytes) {
  const [count, split] = [bytes.length / 2, new Uint8Array(bytes.length)];
  for (let index = 0; index < count; index++) {
    const weight = ((bytes[2 * index + 1] << 24) >> 16) | bytes[2 * index];
    const folded = (weight << 1) ^ (weight >> 15);
    split[index] = folded;
    split[count + index] = folded >> 8;
  }
  return split;
}

/** @param {Uint8Array} split */
function joinWeights(split) {
  const [count, bytes] = [split.length / 2, new Uint8Array(split.length)];
  for (let index = 0; index < count; index++) {
    const folded = (split[count + index] << 8) | split[index];
    const weight = (folded >> 1) ^ -(folded & 1);
    bytes[2 * index] = weight;
    bytes[2 * index + 1] = weight >> 8;
  }
  return bytes;
}

/**
 * @param {Blob} packed
 * @param {Packing} [packing]
 */
export async function unpack(packed, packing) {
  const stream = packing ? packed.stream().pipeThrough(new DecompressionStream("gzip")) : packed;
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return packing === "weights" ? joinWeights(bytes) : bytes;
}
