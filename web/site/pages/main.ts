// The pages read well without this script. It adds search, the choice of theme and buttons that copy code.
import { chooseTheme, isDark } from "../../app/frame/theme";
import { element } from "./element";
import { searchButton } from "./search";
import "../base.css";
import "./frame.css";
import "./article.css";
import "./front.css";
import "./reference.css";
import "./search.css";

function themeButton(): HTMLButtonElement {
  return element("button", { className: "theme", ariaLabel: "Switch between light and dark", onclick: () => chooseTheme(isDark() ? "light" : "dark") });
}

function copyButton(code: string): HTMLButtonElement {
  const button = element("button", { className: "code-copy", ariaLive: "polite" }, "Copy");
  const say = (words: string): void => {
    button.textContent = words;
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  button.addEventListener("click", () => {
    navigator.clipboard.writeText(code).then(
      () => say("Copied"),
      () => say("Not allowed"),
    );
  });
  return button;
}

/** On a wide screen the stylesheet shows the folded menu from the first paint. Screen readers need it really open. */
function unfoldMenuWhenWide(): void {
  const wide = matchMedia("(width >= 820px)");
  const follow = (): void => void document.querySelector(".menu details")?.toggleAttribute("open", wide.matches);
  wide.addEventListener("change", follow);
  follow();
}

function showPlaceInMenu(): void {
  const menu = document.querySelector(".menu");
  const current = menu?.querySelector<HTMLElement>("[aria-current]");
  if (menu && current) menu.scrollTop = current.offsetTop - menu.clientHeight / 2;
}

const tools = document.querySelector<HTMLElement>(".tools");
tools?.append(searchButton(tools.dataset.searchIndex ?? "", tools.dataset.top ?? ""), themeButton());
if (isSecureContext) {
  for (const block of document.querySelectorAll(".code pre")) block.after(copyButton(block.textContent));
}
unfoldMenuWhenWide();
showPlaceInMenu();
