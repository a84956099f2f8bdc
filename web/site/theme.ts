// Runs before the first paint of every page, so that a chosen theme never flashes.
import { applyTheme, storedTheme } from "../app/frame/theme";

applyTheme(storedTheme());
