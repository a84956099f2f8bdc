import { isDark } from "../frame/theme";

const sharpness = 2;
// Browsers refuse a canvas with a longer side, and Safari on an iPad one with more pixels.
const longestSide = 16_000;
const mostPixels = 64_000_000;

/** Makes the engine's SVG, or its styles, follow the page's theme and not the system's. */
export function inTheme(svg: string): string {
  return svg.replaceAll("\n@media (prefers-color-scheme: dark)", isDark() ? "\n@media all" : "\n@media not all");
}

/** An address for an <img>, in which no script of the SVG could run. It has the page's theme, which an image drawn off screen would not follow. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(inTheme(svg))}`;
}

export async function toPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(sharpness, longestSide / Math.max(width, height), Math.sqrt(mostPixels / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
