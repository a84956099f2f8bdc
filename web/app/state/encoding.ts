import type { Encoding, TextFile } from "./content";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Decodes a file so that encodeFile gives the same bytes back. */
export function decodeFile(bytes: Bytes): TextFile {
  const encoding = markedEncoding(bytes);
  try {
    const decoder = new TextDecoder(encoding === "utf-8-bom" ? "utf-8" : encoding, { fatal: true });
    return { text: decoder.decode(bytes), encoding };
  } catch {
    return { text: byteString(bytes), encoding: "binary" };
  }
}

export function encodeFile({ text, encoding }: TextFile): Bytes {
  switch (encoding) {
    case "utf-8":
      return new TextEncoder().encode(text);
    case "utf-8-bom":
      return new TextEncoder().encode("\uFEFF" + text);
    case "binary":
      return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    default:
      return encodeUtf16("\uFEFF" + text, encoding === "utf-16le");
  }
}

/** Whether a file is something other than text, in any encoding. */
export function isOpaque(file: TextFile): boolean {
  return file.text.includes("\0");
}

function markedEncoding([first, second, third]: Bytes): Encoding {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8-bom";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

function byteString(bytes: Bytes): string {
  // No decoder maps bytes to the first 256 characters: "latin1" means Windows-1252.
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(new Uint16Array(bytes));
}

function encodeUtf16(text: string, littleEndian: boolean): Bytes {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}
