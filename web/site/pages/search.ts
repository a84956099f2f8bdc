import { element } from "./element";
import { type Entry, excerpt, rank, wordsOf } from "./ranking";

const mostResults = 30;

class Search {
  private readonly input = element("input", { role: "combobox", ariaLabel: "Search", placeholder: "Search the manual, the rules and the types", spellcheck: false });
  private readonly list = element("div", { id: "search-results", role: "listbox", ariaLabel: "Results" });
  private readonly status = element("p", { role: "status" });
  readonly dialog = element("dialog", { className: "search", ariaLabel: "Search" }, this.input, this.list, this.status);
  private entries: Entry[] | null = null;
  private active = 0;

  constructor(
    private readonly indexUrl: string,
    private readonly top: string,
  ) {
    this.input.setAttribute("aria-controls", this.list.id);
    this.input.addEventListener("input", () => this.show());
    this.input.addEventListener("keydown", (event) => this.onKey(event));
    this.dialog.addEventListener("click", ({ target }) => target !== this.input && this.dialog.close());
    document.body.append(this.dialog);
  }

  async open(): Promise<void> {
    if (!this.dialog.open) this.dialog.showModal();
    this.input.select();
    this.show();
    try {
      this.entries ??= (await (await fetch(this.indexUrl)).json()) as Entry[];
      this.show();
    } catch {
      this.status.textContent = "The index could not be loaded. Check the connection, and reload the page.";
    }
  }

  private show(): void {
    const words = wordsOf(this.input.value);
    const found = rank(this.entries ?? [], words).slice(0, mostResults);
    this.list.replaceChildren(...found.map((entry, i) => this.row(entry, words, i)));
    this.list.hidden = found.length === 0;
    this.input.ariaExpanded = String(found.length > 0);
    this.status.textContent = this.entries && words.length > 0 && found.length === 0 ? `Nothing holds “${this.input.value.trim()}”.` : "";
    this.activate(0);
  }

  private row({ title, where, path, text }: Entry, words: string[], i: number): HTMLElement {
    const parts = [element("strong", {}, title), element("small", {}, where), element("span", {}, excerpt(text, words))];
    return element("a", { id: `result-${i}`, role: "option", href: this.top + path }, ...parts);
  }

  private activate(index: number): void {
    const rows = [...this.list.children];
    this.active = Math.max(0, Math.min(index, rows.length - 1));
    for (const [i, row] of rows.entries()) row.ariaSelected = String(i === this.active);
    rows[this.active]?.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", rows[this.active]?.id ?? "");
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "ArrowDown") this.activate(this.active + 1);
    else if (event.key === "ArrowUp") this.activate(this.active - 1);
    else if (event.key === "Enter") this.list.querySelector<HTMLElement>("[aria-selected=true]")?.click();
    else return;
    event.preventDefault();
  }
}

/** Returns the button that opens the search, as the keys / and Ctrl+K do. top leads to the top of the site. */
export function searchButton(indexUrl: string, top: string): HTMLButtonElement {
  const search = new Search(indexUrl, top);
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !search.dialog.open;
    if (!isShortcut) return;
    event.preventDefault();
    void search.open();
  });
  const label = [element("span", { className: "wide" }, "Search"), element("kbd", { className: "wide", ariaHidden: "true" }, "/")];
  return element("button", { className: "search-button", ariaLabel: "Search", onclick: () => void search.open() }, ...label);
}
