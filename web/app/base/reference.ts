/** The address, from the composer, of a built-in type's reference. A plugin that loads on demand has one page for all its types. */
export function referenceOf(catalog: string, type: string): string {
  const page = `../catalogs/${encodeURIComponent(catalog)}/`;
  return `${catalog}.guide.yaml` in CATALOG_FILES ? `${page}#${encodeURIComponent(type)}` : `${page}${encodeURIComponent(type)}/`;
}
