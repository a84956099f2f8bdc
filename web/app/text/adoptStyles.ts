import { StyleModule } from "style-mod";

// CodeMirror adds a <style> to a document, which the content security policy forbids.
// To a root without a <head> it gives a constructed style sheet instead, which is allowed.
const headlessRoot = {
  ownerDocument: document,
  get adoptedStyleSheets(): CSSStyleSheet[] {
    return document.adoptedStyleSheets;
  },
  set adoptedStyleSheets(sheets: CSSStyleSheet[]) {
    document.adoptedStyleSheets = sheets;
  },
};

const mount = StyleModule.mount.bind(StyleModule);
StyleModule.mount = (_root, modules) => mount(headlessRoot as unknown as ShadowRoot, modules);
