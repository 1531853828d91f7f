// From a GCG file's bytes to its text, in the encodings that the command line reads.

const DECLARATION = /^\s*#character-encoding[ \t]+(.+)/;
const TURKISH_GAME = /^#(tile-distribution|board-layout)[ \t]+(tr|turkish|kelimelik)\b/im;

/** @param {Uint8Array} bytes @param {string | undefined} language The page's. */
export function decodeRecord(bytes, language) {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  // GCG is Latin-1 unless it says otherwise, but most programs now write UTF-8.
  const western = new TextDecoder('windows-1252').decode(bytes);
  const declared = DECLARATION.exec(western)?.[1].trim().replaceAll(' ', '-');
  const isTurkish = language === 'tr' || TURKISH_GAME.test(western);
  const labels = [declared, 'utf-8', isTurkish ? 'windows-1254' : undefined];
  return labels.map((label) => label && attempt(label, bytes)).find(Boolean) ?? western;
}

/** Without a byte order mark, UTF-16 shows in the zeros of its Latin text. @param {Uint8Array} bytes */
function utf16(bytes) {
  const [first, second] = bytes;
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : undefined;
}

/** Nothing, if the encoding is unknown or the bytes are not in it. @param {string} label @param {Uint8Array} bytes */
function attempt(label, bytes) {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // A file that could be read as far as its declaration is not in UTF-16, whatever that says.
    return decoder.encoding.startsWith('utf-16') ? undefined : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
